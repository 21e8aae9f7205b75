/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Claims, and the ways to prove one without the solver.  Each says true only
   of what holds, and false if it cannot tell within a small budget.  */

#ifndef PHIGUARD_CLAIM_H
#define PHIGUARD_CLAIM_H

#include "core/smt/term.h"

/* SYMBOL has the value VALUE.  */
struct pg_equation
{
  struct pg_term *symbol, *value;
};

/* Whether GOAL is true whenever the equations and the hypotheses are.  */
struct pg_claim
{
  PG_VECTOR (struct pg_equation) equations;
  pg_term_list hypotheses;
  struct pg_term *goal;
};

/* By normal forms, with a few case splits.  */
bool pg_holds_without_solver (const struct pg_claim *claim);

/* By decision diagrams.  */
bool pg_holds_bit_by_bit (const struct pg_claim *claim);

/* Whether A and B are the same polynomial.  FORMAT is 0 for integers.  For
   floats it is a pg_pair of their width and their exponent's, and then either
   may stand for the other, though their bits may differ.  */
bool pg_are_same_polynomial (struct pg_term *a, struct pg_term *b,
			     uint64_t format);

#endif
