/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Notes assumptions on terms: equalities, the outcomes of comparisons, and
   bounds.  Everything noted follows from what was assumed.  */

#include "core/smt/assumptions.h"

/* A fresh copy of what is known about TERM, to be added to.  */

static struct pg_knowledge *
learn (struct pg_assumptions *assumed, struct pg_term *term)
{
  struct pg_arena *arena = assumed->terms->arena;
  struct pg_knowledge *knowledge = PG_NEW (arena, struct pg_knowledge, 1);
  if (term->knowledge)
    *knowledge = *term->knowledge;
  else
    knowledge->bounds[0].high = knowledge->bounds[1].high
      = pg_mask (term->width);
  knowledge->former = term->knowledge;
  PG_PUSH (arena, assumed->trail, term);
  assumed->terms->epoch++;
  return term->knowledge = knowledge;
}

void
pg_retract (struct pg_assumptions *assumed, unsigned length)
{
  while (assumed->trail.length > length)
    {
      struct pg_term *term = assumed->trail.at[--assumed->trail.length];
      term->knowledge = term->knowledge->former;
    }
  assumed->terms->epoch++;
  assumed->are_contradictory = false;
}

struct pg_assumptions
pg_assume_equations (const struct pg_claim *claim, unsigned fuel)
{
  struct pg_assumptions assumed = { claim->goal->table, .fuel = fuel };
  assumed.terms->epoch++;
  PG_FOR_EACH (equation, claim->equations)
    learn (&assumed, equation->symbol)->equal_to = equation->value;
  return assumed;
}

static void
assume_within (struct pg_assumptions *assumed, struct pg_term *term,
	       bool is_signed, struct pg_interval limits)
{
  struct pg_interval old = pg_bounds (term, is_signed);
  struct pg_interval bounds = pg_intersect (old, limits);
  if (bounds.low > bounds.high)
    assumed->are_contradictory = true;
  else if (bounds.low != old.low || bounds.high != old.high)
    learn (assumed, term)->bounds[is_signed] = bounds;
}

/* Assume that A is less than B, or if not IS_STRICT, at most B.  */

static void
assume_ordered (struct pg_assumptions *assumed, struct pg_term *a,
		struct pg_term *b, bool is_signed, bool is_strict)
{
  if (pg_has_bounds (a))
    {
      pg_bits most = pg_mask (a->width);
      pg_bits low = pg_bounds (a, is_signed).low;
      pg_bits high = pg_bounds (b, is_signed).high;
      if (is_strict ? low >= high : low > high)
	{
	  assumed->are_contradictory = true;
	  return;
	}
      assume_within (assumed, a, is_signed,
		     (struct pg_interval){ 0, high - is_strict });
      assume_within (assumed, b, is_signed,
		     (struct pg_interval){ low + is_strict, most });
    }
  if (pg_is_constant (a) || pg_is_constant (b))
    return;
  struct pg_term *less = pg_less (a, b, is_signed), *equal = pg_eq (a, b);
  if (is_strict)
    {
      pg_assume (assumed, pg_less (b, a, is_signed), false);
      pg_assume (assumed, equal, false);
    }
  else if (pg_is (pg_normal_form (assumed, less), 0))
    pg_assume (assumed, equal, true);
  else if (pg_is (pg_normal_form (assumed, equal), 0))
    pg_assume (assumed, less, true);
}

static void
assume_same (struct pg_assumptions *assumed, struct pg_term *a,
	     struct pg_term *b)
{
  bool keep_b
    = !(b->flags & PG_VARIES) || ((a->flags & PG_VARIES) && b->id < a->id);
  struct pg_term *kept = keep_b ? b : a, *replaced = keep_b ? a : b;
  for (unsigned sign = 0; sign < 2 && pg_has_bounds (a); sign++)
    assume_within (assumed, kept, sign, pg_bounds (replaced, sign));
  learn (assumed, replaced)->equal_to = kept;
}

void
pg_assume (struct pg_assumptions *assumed, struct pg_term *term, bool value)
{
  if (assumed->are_contradictory || !assumed->fuel)
    return;
  assumed->fuel--;
  term = pg_normal_form (assumed, term);
  struct pg_term *a = term->args[0], *b = term->args[1];
  if (pg_is_constant (term))
    assumed->are_contradictory = !pg_is (term, value);
  else if (term->op == PG_T_NOT)
    pg_assume (assumed, a, !value);
  else if (term->op == (value ? PG_T_AND : PG_T_OR))
    {
      pg_assume (assumed, a, value);
      pg_assume (assumed, b, value);
    }
  else
    {
      learn (assumed, term)->equal_to = pg_truth (assumed->terms, value);
      if (term->op == PG_T_EQ && value)
	assume_same (assumed, a, b);
      else if (term->op == PG_T_ULT || term->op == PG_T_SLT)
	assume_ordered (assumed, value ? a : b, value ? b : a,
			term->op == PG_T_SLT, value);
    }
}
