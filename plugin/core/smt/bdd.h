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

struct pg_bdds
{
  /* Counts down.  Results mean nothing from when it is 0 until it is raised.
   */
  unsigned steps_left;
  unsigned n_nodes;
};

/* An empty table, which ends any earlier one.  */
struct pg_bdds pg_start_bdds (void);

/* The variable at LEVEL.  Lower levels are tested first.  */
pg_bdd pg_bdd_variable (struct pg_bdds *bdds, unsigned level);

/* CONDITION ? A : B.  */
pg_bdd pg_bdd_choose (struct pg_bdds *bdds, pg_bdd condition, pg_bdd a,
		      pg_bdd b);

static inline pg_bdd
pg_bdd_not (struct pg_bdds *bdds, pg_bdd a)
{
  return pg_bdd_choose (bdds, a, PG_BDD_FALSE, PG_BDD_TRUE);
}

static inline pg_bdd
pg_bdd_and (struct pg_bdds *bdds, pg_bdd a, pg_bdd b)
{
  return pg_bdd_choose (bdds, a, b, PG_BDD_FALSE);
}

static inline pg_bdd
pg_bdd_or (struct pg_bdds *bdds, pg_bdd a, pg_bdd b)
{
  return pg_bdd_choose (bdds, a, PG_BDD_TRUE, b);
}

static inline pg_bdd
pg_bdd_xor (struct pg_bdds *bdds, pg_bdd a, pg_bdd b)
{
  return a == b ? PG_BDD_FALSE
	 : b == PG_BDD_FALSE
	   ? a
	   : pg_bdd_choose (bdds, a, pg_bdd_not (bdds, b), b);
}

/* Whether TERM has a circuit that is likely to stay small.  It is then at most
   PG_MAX_CONSTANT_WIDTH wide, as are its arguments.  */
bool pg_has_circuit (const struct pg_term *term);

/* Set BITS, lowest first, to those of TERM, which has a circuit, given those
   of its arguments in ARGS.  */
void pg_build_circuit (struct pg_bdds *bdds, const struct pg_term *term,
		       const pg_bdd *const args[PG_MAX_ARITY], pg_bdd *bits);

#endif
