/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What is known about terms under a set of assumptions.  */

#ifndef PHIGUARD_ASSUMPTIONS_H
#define PHIGUARD_ASSUMPTIONS_H

#include "core/smt/claim.h"

/* Unsigned bounds.  For a signed interval, those of the value with its top
   bit inverted, which keeps the order.  Empty if LOW is above HIGH.  */
struct pg_interval
{
  pg_bits low, high;
};

/* Never changed once made, so that the FORMER can be put back.  */
struct pg_knowledge
{
  struct pg_knowledge *former;
  struct pg_term *equal_to;
  /* Indexed by signedness.  */
  struct pg_interval bounds[2];
};

struct pg_assumptions
{
  struct pg_terms *terms;
  pg_term_list trail;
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

static inline bool
pg_has_bounds (const struct pg_term *term)
{
  return term->width > 1 && term->width <= PG_MAX_CONSTANT_WIDTH;
}

/* Bounds on TERM, which is at most PG_MAX_CONSTANT_WIDTH wide.  */
struct pg_interval pg_bounds (const struct pg_term *term, bool is_signed);

static inline struct pg_interval
pg_intersect (struct pg_interval a, struct pg_interval b)
{
  return (struct pg_interval){ a.low > b.low ? a.low : b.low,
			       a.high < b.high ? a.high : b.high };
}

#endif
