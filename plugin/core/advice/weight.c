/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Z3 turns each operator into a circuit before it searches, and its step limit
   hardly counts that work.  These estimates do, and decide what it is asked.
 */

#include "core/smt/advice.h"

/* Z3 is not asked about more than this.  */
enum
{
  MAX_WIDTH = 8192,
  MAX_TERMS = 20000,
  /* In gates, with and without the dear terms.  */
  MAX_EXACT_WEIGHT = 20000,
  MAX_WEIGHT = 200000
};

struct scales
{
  struct pg_plan plan;
  unsigned n_terms;
  uint64_t plain_weight, dear_weight;
};

/* The gates of TERM for each pair of bits of its width; 0 if they grow only
   about as the width does.  */

static unsigned
density (const struct pg_term *term)
{
  if (!(term->flags & PG_VARIES))
    return 0;
  switch (term->op)
    {
    case PG_T_MUL:
      return pg_is_constant (term->args[1])
		 && __builtin_popcountll ((uint64_t) term->args[1]->attribute)
		      <= 4
		 && !(term->args[1]->attribute >> 64)
	       ? 0
	       : 2;
    case PG_T_FADD:
    case PG_T_FLOAT_TO_FLOAT:
    case PG_T_SIGNED_TO_FLOAT:
      return 3;
    case PG_T_UDIV:
    case PG_T_SDIV:
    case PG_T_UREM:
    case PG_T_SREM:
    case PG_T_FMUL:
      return 6;
    case PG_T_MUL_OVERFLOWS:
      return 8;
    case PG_T_FDIV:
      return 24;
    default:
      return 0;
    }
}

bool
pg_is_dear (const struct pg_term *term)
{
  return density (term);
}

/* About how many gates TERM takes, without its arguments.  */

static uint64_t
weight (const struct pg_term *term)
{
  uint64_t width = term->width;
  for (unsigned i = 0; i < term->arity; i++)
    if (term->args[i]->width > width)
      width = term->args[i]->width;
  if (pg_is_dear (term))
    return density (term) * width * width;
  switch (term->op)
    {
    case PG_T_CONSTANT:
    case PG_T_EXTRACT:
    case PG_T_CONCAT:
    case PG_T_ZEXT:
    case PG_T_SEXT:
      return 0;
    case PG_T_POPCOUNT:
    case PG_T_CLZ:
    case PG_T_CTZ:
      return 32 * width;
    case PG_T_MUL:
    case PG_T_SHL:
    case PG_T_LSHR:
    case PG_T_ASHR:
    case PG_T_LOAD:
    case PG_T_STORE:
    case PG_T_DISJOINT:
      return 8 * width;
    default:
      return width;
    }
}

static void
weigh (struct scales *scales, struct pg_term *term)
{
  if (!pg_first_visit (term))
    return;
  scales->plan.is_too_big |= term->width > MAX_WIDTH || term->depth > MAX_TERMS
			     || scales->n_terms > MAX_TERMS;
  if (scales->plan.is_too_big)
    return;
  if (term->op == PG_T_LOAD || term->op == PG_T_STORE)
    scales->plan.address_width = term->args[1]->width - 3;
  *(pg_is_dear (term) ? &scales->dear_weight : &scales->plain_weight)
    += weight (term);
  for (unsigned i = 0; i < term->arity; i++)
    weigh (scales, term->args[i]);
  scales->n_terms++;
}

/* Most claims hold whatever their products and quotients are, and those are
   what takes Z3's time and memory.  */

struct pg_plan
pg_plan_query (pg_term_list facts, const struct pg_example *example,
	       const struct pg_solver_budget *budget)
{
  /* Without a load or a store, any width of address will do.  */
  struct scales scales = { .plan.address_width = 64 };
  pg_begin_walk (facts.at[0]->table);
  PG_FOR_EACH (fact, facts)
    weigh (&scales, *fact);
  PG_FOR_EACH (term, example->terms)
    weigh (&scales, *term);

  struct pg_plan plan = scales.plan;
  plan.is_too_big |= scales.plain_weight > MAX_WEIGHT;
  plan.tries_exact
    = scales.dear_weight + scales.plain_weight <= MAX_EXACT_WEIGHT
      || !scales.dear_weight;
  plan.tries_abstract
    = scales.dear_weight && !(plan.tries_exact && example->terms.length);
  plan.is_abstract = plan.tries_abstract;
  plan.example = example;
  plan.is_brief = budget->is_brief;
  return plan;
}
