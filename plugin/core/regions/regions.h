/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Groups what a pass changed into regions.  */

#ifndef PHIGUARD_REGIONS_H
#define PHIGUARD_REGIONS_H

#include "core/regions/rewrite.h"

/* Two blocks whose bodies must be checked together.  */
struct pg_link
{
  unsigned first, second;
};

/* A part of BLOCK that must be in its body, changed or not.  */
struct pg_extension
{
  unsigned block;
  bool joins_top, reaches_end;
  /* If not null, a statement that is in the block on both sides.  */
  const struct pg_stmt *last;
};

/* A pass's account of a change.  It can only make regions larger, so a wrong
   one may lose a proof, but cannot give one.  */
struct pg_attribution
{
  /* Inner ones first.  */
  pg_rewrites rewrites;
  PG_VECTOR (struct pg_link) links;
  PG_VECTOR (struct pg_extension) extensions;
};

static inline void
pg_extend (const struct pg_change *change, struct pg_attribution *attribution,
	   struct pg_extension extension)
{
  PG_PUSH (change->arena, attribution->extensions, extension);
}

/* Have all of block B checked, with the regions that lead to it.  */
static inline void
pg_take_whole (const struct pg_change *change,
	       struct pg_attribution *attribution, unsigned b)
{
  pg_extend (change, attribution,
	     (struct pg_extension){ b, true, true, NULL });
}

/* Find the regions of CHANGE, whose blocks have been cut, and hand each its
   share of the rewrites in ATTRIBUTION.  */
void pg_find_regions (struct pg_change *change,
		      const struct pg_attribution *attribution);

#endif
