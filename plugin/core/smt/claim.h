/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the fast path and the solver decide.  */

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

#endif
