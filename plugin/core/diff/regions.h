/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Groups what a pass changed into regions.  */

#ifndef PHIGUARD_REGIONS_H
#define PHIGUARD_REGIONS_H

#include "core/diff/change.h"

/* Two blocks whose bodies must be checked together.  */
struct pg_link
{
  unsigned first, second;
};

/* A pass's account of a change.  It can only make regions larger, so a wrong
   one may lose a proof, but cannot give one.  */
struct pg_attribution
{
  /* Inner ones first.  */
  pg_rewrites rewrites;
  PG_VECTOR (struct pg_link) links;
};

/* Find the regions of CHANGE, whose blocks have been cut, and hand each its
   share of the rewrites in ATTRIBUTION.  */
void pg_find_regions (struct pg_change *change,
		      const struct pg_attribution *attribution);

/* The region that holds the position AT on SIDE, or PG_NONE.  */
unsigned pg_region_at (const struct pg_change *change, enum pg_side side,
		       struct pg_position at);

/* The region that holds EDGE and its PHI arguments, or PG_NONE.  */
unsigned pg_region_of_edge (const struct pg_change *change,
			    const struct pg_edge *edge);

#endif
