/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Notes assumptions on terms, as equalities and the outcomes of comparisons.
   Everything noted follows from what was assumed.  Most of what follows from
   the ranges of values is left to the decision diagrams.  */

#include "core/smt/assumptions.h"

static void
learn (struct pg_assumptions *assumed, struct pg_term *term,
       struct pg_term *value)
{
  PG_PUSH (assumed->terms->arena, assumed->trail,
	   (struct pg_equation){ term, term->equal_to });
  term->equal_to = value;
  assumed->terms->epoch++;
}

void
pg_retract (struct pg_assumptions *assumed, unsigned length)
{
  while (assumed->trail.length > length)
    {
      struct pg_equation former = assumed->trail.at[--assumed->trail.length];
      former.symbol->equal_to = former.value;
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
    learn (&assumed, equation->symbol, equation->value);
  return assumed;
}

/* Assume that A is less than B, or if not IS_STRICT, at most B.  */

static void
assume_ordered (struct pg_assumptions *assumed, struct pg_term *a,
		struct pg_term *b, bool is_signed, bool is_strict)
{
  if (is_strict && pg_is_constant (b))
    return;
  struct pg_term *less = pg_less (a, b, is_signed), *equal = pg_eq (a, b);
  if (is_strict)
    {
      pg_assume (assumed, pg_less (b, a, is_signed), false);
      pg_assume (assumed, equal, false);
    }
  else if (pg_is (pg_normal_form (assumed, less), 0))
    pg_assume (assumed, equal, true);
  /* This moves a constant bound by one, and then may again.  So that ends, it
     takes an inequality that was assumed, not one that merely follows.  */
  else if (equal->equal_to && pg_is (equal->equal_to, 0))
    pg_assume (assumed, less, true);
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
      learn (assumed, term, pg_truth (assumed->terms, value));
      /* Put the older for the younger, and a constant for either.  */
      if (term->op == PG_T_EQ && value)
	{
	  bool keeps_a = b->flags & PG_VARIES;
	  learn (assumed, keeps_a ? b : a, keeps_a ? a : b);
	}
      else if (term->op == PG_T_ULT || term->op == PG_T_SLT)
	assume_ordered (assumed, value ? a : b, value ? b : a,
			term->op == PG_T_SLT, value);
    }
}
