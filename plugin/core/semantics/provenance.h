/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What an address may be used to reach: the objects that it is derived from,
   and the path that it takes into each.  */

#ifndef PHIGUARD_PROVENANCE_H
#define PHIGUARD_PROVENANCE_H

#include "core/semantics/semantics.h"

/* A component with its address worked out: the aggregate starts OFFSET bits
   after ORIGIN.  A list of these is an access path.  */
struct pg_container
{
  const struct pg_component *component;
  struct pg_term *origin;
  pg_bits offset;
  /* No index varies between the aggregate and an access to it, which lies LEAD
     bits after its start.  */
  bool is_fixed;
  int64_t lead;
  const struct pg_container *outer;
};

/* Whether each aggregate that the path WANTED goes through is on the path
   KNOWN or on ALSO_KNOWN.  If they are of accesses, that of WANTED lies
   DISTANCE bits after that of KNOWN.  */
bool pg_path_implies (const struct pg_container *known,
		      const struct pg_container *also_known,
		      const struct pg_container *wanted, int64_t distance);

/* One value from which an address is derived.  A list of these is a
   provenance, and null is that of a mere number.  */
struct pg_source
{
  /* An input, an object's address, or what the statement STMT_ID got from a
     call or from memory at ADDRESS.  Otherwise STMT_ID is PG_NONE.  */
  struct pg_term *root, *address;
  unsigned stmt_id;
  /* It counts only if this is true; null if it always does.  */
  struct pg_term *condition;
  /* What pointer arithmetic made of ROOT; null if it was ever an integer.  */
  struct pg_term *pointer;
  const struct pg_container *path;
  const struct pg_source *next;
};

/* The provenance that is SOURCE followed by REST.  */
const struct pg_source *pg_add_source (struct pg_source source,
				       const struct pg_source *rest);

/* The provenance of a value that is derived from both A and B.  */
const struct pg_source *pg_join_sources (const struct pg_source *a,
					 const struct pg_source *b);

/* SOURCES, to count only if CONDITION holds, followed by REST.  */
const struct pg_source *pg_sources_if (const struct pg_source *sources,
				       struct pg_term *condition,
				       const struct pg_source *rest);

/* When a value with the provenance NEW can reach all that one with the source
   OLD can, given that the two are equal or a constant apart.  */
struct pg_term *pg_stands_for (const struct pg_source *new_sources,
			       const struct pg_source *old, bool is_pointer);

#endif
