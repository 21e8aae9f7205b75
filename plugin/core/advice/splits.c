/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Picks the test on which the fast path splits a claim: an innermost one, as
   inside a MIN or an ABS.  */

#include "core/smt/advice.h"

struct pg_term *
pg_find_test (struct pg_assumptions *assumed, struct pg_term *term)
{
  if (!assumed->fuel || !pg_first_visit (term))
    return NULL;
  assumed->fuel--;
  for (unsigned i = 0; i < term->arity; i++)
    {
      struct pg_term *normal = pg_normal_form (assumed, term->args[i]);
      bool is_decided = pg_is_constant (normal);
      struct pg_term *test
	= pg_find_test (assumed, is_decided ? term->args[i] : normal);
      if (test)
	return test;
      if (!is_decided && normal->width == 1)
	return normal;
    }
  return NULL;
}
