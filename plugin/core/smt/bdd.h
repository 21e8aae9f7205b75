/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reduced ordered binary decision diagrams, within a budget, and the bits of
   operators as such diagrams.  */

#ifndef PHIGUARD_BDD_H
#define PHIGUARD_BDD_H

#include "core/smt/term.h"

/* A function of the variables; equal functions have one number.  */
typedef unsigned pg_bdd;

enum
{
  PG_BDD_FALSE,
  PG_BDD_TRUE
};

/* Counts down.  Results mean nothing from when it is 0 until it is raised.  */
extern unsigned pg_bdd_steps_left;

/* Empty the table, and leave no steps.  */
void pg_start_bdds (void);

/* The variable at LEVEL.  Lower levels are tested first.  */
pg_bdd pg_bdd_variable (unsigned level);

/* CONDITION ? A : B.  */
pg_bdd pg_bdd_choose (pg_bdd condition, pg_bdd a, pg_bdd b);

static inline pg_bdd
pg_bdd_not (pg_bdd a)
{
  return pg_bdd_choose (a, PG_BDD_FALSE, PG_BDD_TRUE);
}

static inline pg_bdd
pg_bdd_and (pg_bdd a, pg_bdd b)
{
  return pg_bdd_choose (a, b, PG_BDD_FALSE);
}

static inline pg_bdd
pg_bdd_or (pg_bdd a, pg_bdd b)
{
  return pg_bdd_choose (a, PG_BDD_TRUE, b);
}

static inline pg_bdd
pg_bdd_xor (pg_bdd a, pg_bdd b)
{
  if (a == b)
    return PG_BDD_FALSE;
  return b == PG_BDD_FALSE ? a : pg_bdd_choose (a, pg_bdd_not (b), b);
}

/* Whether TERM has a circuit that is likely to stay small.  It is then at most
   PG_MAX_CONSTANT_WIDTH wide, as are its arguments.  */
bool pg_has_circuit (const struct pg_term *term);

/* Set BITS, lowest first, to those of TERM, which has a circuit, given those
   of its arguments in ARGS.  */
void pg_build_circuit (const struct pg_term *term,
		       const pg_bdd *const args[PG_MAX_ARITY], pg_bdd *bits);

#endif
