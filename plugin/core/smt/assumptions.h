/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What is known about terms under a set of assumptions.  */

#ifndef PHIGUARD_ASSUMPTIONS_H
#define PHIGUARD_ASSUMPTIONS_H

#include "core/smt/claim.h"

struct pg_assumptions
{
  struct pg_terms *terms;
  /* Each term that was given an EQUAL_TO, with the one that it had before.  */
  PG_VECTOR (struct pg_equation) trail;
  bool are_contradictory;
  /* Counts down.  At 0, terms are no longer rewritten.  */
  unsigned fuel;
};

/* Start with FUEL, and rewrite each symbol that CLAIM has an equation for.  */
struct pg_assumptions pg_assume_equations (const struct pg_claim *claim,
					   unsigned fuel);

/* Assume that the one-bit TERM has the given VALUE.  What cannot be noted
   is dropped.  */
void pg_assume (struct pg_assumptions *assumed, struct pg_term *term,
		bool value);

/* Drop what was assumed since the trail had LENGTH entries.  */
void pg_retract (struct pg_assumptions *assumed, unsigned length);

/* A term equal to TERM under ASSUMED.  */
struct pg_term *pg_normal_form (struct pg_assumptions *assumed,
				struct pg_term *term);

#endif
