/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Settles a claim without the solver: assume its hypotheses and the opposite
   of its goal, and see whether one of them normalises to false.  If none
   does, try again under each outcome of a test that the claim still holds, as
   inside a MIN or an ABS.  This finds no counterexamples and gives up early;
   whatever needs a search is left to Z3.  */

#include "core/smt/claim.h"

#include "core/smt/advice.h"
#include "core/smt/assumptions.h"

static bool
has_no_counterexample (struct pg_assumptions *assumed,
		       const struct pg_claim *claim, unsigned tests_left)
{
  /* Later assumptions can sharpen earlier ones, so iterate twice.  */
  for (unsigned i = 0; i < 2; i++)
    {
      unsigned length = assumed->trail.length;
      PG_FOR_EACH (hypothesis, claim->hypotheses)
	pg_assume (assumed, *hypothesis, true);
      pg_assume (assumed, claim->goal, false);
      if (assumed->trail.length == length)
	break;
    }
  if (assumed->are_contradictory)
    return true;
  struct pg_term *test = tests_left ? pg_find_test (assumed, claim) : NULL;
  if (!test || test->width != 1)
    return false;

  unsigned length = assumed->trail.length;
  for (unsigned outcome = 0; outcome < 2; outcome++)
    {
      pg_assume (assumed, test, outcome);
      if (!has_no_counterexample (assumed, claim, tests_left - 1))
	return false;
      pg_retract (assumed, length);
    }
  return true;
}

bool
pg_holds_without_solver (const struct pg_claim *claim)
{
  struct pg_assumptions assumed
    = pg_assume_equations (claim, PG_FAST_PATH_FUEL);
  bool holds = has_no_counterexample (&assumed, claim, PG_MAX_SPLITS);
  pg_retract (&assumed, 0);
  return holds;
}
