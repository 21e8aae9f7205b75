/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Limits Z3's search, and makes the values in a counterexample small and
   plausible, for the reader.  */

#include "core/advice/example.h"

#include "core/smt/z3-query.h"

enum
{
  /* In the units of Z3's "rlimit": for the answer, and for each attempt at a
     smaller example.  */
  BUDGET = 1500000,
  BRIEF_BUDGET = 60000,
  SHRINKING_BUDGET = 100000,
  MAX_SHRINKING_CHECKS = 200,
  /* A step of Z3's simplifier counts as so many.  */
  STEPS_PER_REWRITE = 2,
  /* For Z3 and the terms of the region together.  */
  MAX_MEGABYTES = 40,
  /* Nobody will read more than these.  */
  MAX_SHRUNK_EXAMPLES = 50
};

struct shrinker
{
  const struct pg_z3 *z3;
  const struct pg_plan *plan;
  /* The latest example found.  */
  pg_bits *values;
  /* None once an attempt has run out of budget.  */
  unsigned checks_left;
};

/* What pg_find_plausible_example is asking for, if anything.  */
static struct
{
  const struct pg_example *example;
  unsigned n_wishes;
  /* By Z3, and not from memory, as when a rerun meets a finding again.  */
  unsigned n_answered;
} request;

static void
set_budget (const struct pg_z3 *z3, unsigned budget)
{
  Z3_params parameters = z3->mk_params (z3->context);
  PG_Z3 (z3, params_inc_ref, parameters);
  PG_Z3 (z3, params_set_uint, parameters,
	 PG_Z3 (z3, mk_string_symbol, "rlimit"), budget);
  /* An interrupt must stop the compile, not just the query.  */
  PG_Z3 (z3, params_set_bool, parameters,
	 PG_Z3 (z3, mk_string_symbol, "ctrl_c"), false);
  PG_Z3 (z3, solver_set_params, z3->solver, parameters);
  PG_Z3 (z3, params_dec_ref, parameters);
}

void
pg_limit_search (struct pg_z3 *z3, const struct pg_plan *plan,
		 struct pg_arena *arena)
{
  size_t taken = arena->size >> 20;
  z3->budget = plan->is_brief ? BRIEF_BUDGET : BUDGET;
  z3->global_param_set ("memory_max_size", pg_format (arena, "%zu",
						      taken < MAX_MEGABYTES / 2
							? MAX_MEGABYTES - taken
							: MAX_MEGABYTES / 2));
  /* The rlimit holds only within a check.  Z3 also simplifies a formula as it
     is asserted, and a term as it is evaluated.  */
  const char *steps = pg_format (arena, "%u", z3->budget / STEPS_PER_REWRITE);
  z3->global_param_set ("rewriter.max_steps", steps);
  z3->global_param_set ("model_evaluator.max_steps", steps);
  set_budget (z3, z3->budget);
}

static void
read_example (const struct shrinker *shrinker)
{
  const struct pg_z3 *z3 = shrinker->z3;
  const pg_term_list *terms = &shrinker->plan->example->terms;
  Z3_model model = PG_Z3 (z3, solver_get_model, z3->solver);
  PG_Z3 (z3, model_inc_ref, model);
  for (unsigned i = 0; i < terms->length; i++)
    {
      Z3_ast value = pg_translate (z3, shrinker->plan, terms->at[i]);
      shrinker->values[i] = 0;
      if (!PG_Z3 (z3, model_eval, model, value, true, &value)
	  || !PG_Z3 (z3, is_numeral_ast, value))
	continue;
      for (const char *digit = PG_Z3 (z3, get_numeral_string, value); *digit;
	   digit++)
	shrinker->values[i]
	  = 10 * shrinker->values[i] + (pg_bits) (*digit - '0');
    }
  PG_Z3 (z3, model_dec_ref, model);
}

/* Look for an example in which SIZE is at most LIMIT.  If there is one, that
   stays true.  */

static bool
can_be_at_most (struct shrinker *shrinker, struct pg_term *size, pg_bits limit)
{
  const struct pg_z3 *z3 = shrinker->z3;
  if (!shrinker->checks_left)
    return false;
  struct pg_term *is_small = pg_at_most (size, pg_like (size, limit), false);
  Z3_ast formula = pg_translate_facts (z3, shrinker->plan,
				       (pg_term_list){ &is_small, 1, 1 });
  shrinker->checks_left--;
  Z3_lbool result
    = PG_Z3 (z3, solver_check_assumptions, z3->solver, 1, &formula);
  if (result == Z3_L_TRUE)
    {
      read_example (shrinker);
      PG_Z3 (z3, solver_assert, z3->solver, formula);
    }
  if (result == Z3_L_UNDEF)
    shrinker->checks_left = 0;
  return result == Z3_L_TRUE;
}

/* Make SIZE as small as a few checks can: the fewest digits first, then the
   least value if that is short.  Return false if it stays large.  */

static bool
minimise (struct shrinker *shrinker, struct pg_term *size)
{
  pg_bits low = 0, high = 0;
  for (;; low = high + 1, high = 16 * high + 15)
    {
      if (high > pg_mask (size->width) / 2)
	high = pg_mask (size->width) / 2;
      if (low > high || high > UINT32_MAX)
	return false;
      if (can_be_at_most (shrinker, size, high))
	break;
    }
  while (low < high && high <= UINT16_MAX)
    {
      pg_bits middle = low + (high - low) / 2;
      if (can_be_at_most (shrinker, size, middle))
	high = middle;
      else
	low = middle + 1;
    }
  return true;
}

void
pg_read_small_example (const struct pg_z3 *z3, const struct pg_plan *plan,
		       pg_bits *values)
{
  static unsigned n_shrunk;
  const struct pg_example *example = plan->example;
  if (!example->terms.length)
    return;
  bool is_requested = example == request.example;
  struct shrinker shrinker = { z3, plan, .checks_left = 0 };
  request.n_answered += is_requested;
  if (is_requested)
    shrinker.checks_left = 2 * MAX_SHRINKING_CHECKS;
  else if (n_shrunk++ < MAX_SHRUNK_EXAMPLES)
    shrinker.checks_left = MAX_SHRINKING_CHECKS;
  shrinker.values = values;
  read_example (&shrinker);
  set_budget (z3, SHRINKING_BUDGET);
  for (unsigned i = is_requested ? request.n_wishes : 0; i > 0; i--)
    can_be_at_most (&shrinker,
		    pg_not (example->terms.at[example->terms.length - i]), 0);
  struct pg_term *const *inputs = example->terms.at;
  for (unsigned i = 0; i < example->n_inputs; i++)
    if (!minimise (&shrinker, inputs[i]))
      minimise (&shrinker, pg_not (inputs[i]));
}

bool
pg_find_plausible_example (const struct pg_claim *claim,
			   struct pg_example *example, unsigned n_wishes)
{
  if (request.n_answered >= MAX_SHRUNK_EXAMPLES)
    return false;
  request.example = example;
  request.n_wishes = n_wishes;
  enum pg_answer answer = pg_solve_for_free (claim, example);
  request.example = NULL;
  return answer == PG_FAILS;
}
