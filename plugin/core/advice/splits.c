/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Picks the test on which the fast path splits a claim: an innermost one, as
   inside a MIN or an ABS.  */

#include "core/smt/advice.h"

#include "core/smt/assumptions.h"

static struct pg_term *
find_in (struct pg_assumptions *assumed, struct pg_term *term)
{
  if (!assumed->fuel || !pg_first_visit (term))
    return NULL;
  assumed->fuel--;
  for (unsigned i = 0; i < term->arity; i++)
    {
      struct pg_term *normal = pg_normal_form (assumed, term->args[i]);
      bool is_decided = pg_is_constant (normal);
      struct pg_term *test
	= find_in (assumed, is_decided ? term->args[i] : normal);
      if (test)
	return test;
      if (!is_decided && normal->width == 1)
	return normal;
    }
  return NULL;
}

struct pg_term *
pg_find_test (struct pg_assumptions *assumed, const struct pg_claim *claim)
{
  pg_begin_walk (assumed->terms);
  struct pg_term *test = find_in (assumed, claim->goal);
  for (unsigned i = claim->hypotheses.length; !test && i-- > 0;)
    test = find_in (assumed, claim->hypotheses.at[i]);
  return test;
}
