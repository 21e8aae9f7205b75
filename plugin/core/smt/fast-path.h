/* The fast path of the prover.  */

#ifndef PHIGUARD_NORMALISE_H
#define PHIGUARD_NORMALISE_H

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

/* True only if CLAIM holds.  False says nothing.  */
bool pg_holds_by_normalising (const struct pg_claim *claim);

#endif
