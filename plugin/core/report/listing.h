/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The code of a region, as text for people.  */

#ifndef PHIGUARD_LISTING_H
#define PHIGUARD_LISTING_H

#include "core/regions/rewrite.h"

struct pg_line
{
  const char *text;
  bool is_changed;
};

struct pg_listed_block
{
  unsigned number;
  PG_VECTOR (struct pg_line) lines;
  /* The outgoing edges, if they are in the region.  */
  PG_VECTOR (struct pg_edge) succs;
};

typedef PG_VECTOR (struct pg_listed_block) pg_listing;

/* The compiler's own spelling of a statement or a constant, in ARENA.  */
struct pg_speller
{
  const char *(*stmt) (struct pg_arena *arena, void *handle);
  const char *(*constant) (struct pg_arena *arena, void *handle);
};

/* One SIDE of region NUMBER, with the PHIs that it leads to.  */
pg_listing pg_list_region (struct pg_arena *arena,
			   const struct pg_change *change, unsigned number,
			   enum pg_side side,
			   const struct pg_speller *speller);

/* LISTING as lines of text, or null if it is empty.  */
const char *pg_spell_listing (struct pg_arena *arena,
			      const pg_listing *listing);

#endif
