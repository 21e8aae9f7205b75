/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which objects a pointer may be used to reach.  */

#ifndef PHIGUARD_PROVENANCE_H
#define PHIGUARD_PROVENANCE_H

#include "core/prove/evaluate.h"

/* The sources A and B together.  Either may be null.  */
struct pg_term *pg_join_sources (struct pg_term *a, struct pg_term *b);

/* Whether SOURCES are those of a choice, whose value has only one arm's.  */
bool pg_is_either (const struct pg_term *sources);

/* The sources of the result of arithmetic on a value with SOURCES, which may
   be null; and whether SOURCES are such.  */
struct pg_term *pg_move_sources (struct pg_term *sources);
bool pg_is_moved (const struct pg_term *sources);

/* How many of the first operands of EXPR its result is derived from.  */
unsigned pg_count_donors (const struct pg_expr *expr);

/* SOURCES, which are to count only if CONDITION holds.  */
struct pg_term *pg_add_proviso (struct pg_term *sources,
				struct pg_term *condition);

/* The sources, as in pg_shadow, of NAME on the current path.  */
struct pg_term *pg_sources_of_name (struct pg_proof *proof, enum pg_side side,
				    unsigned name);

/* The same for EXPR.  VALUE is its value, and is needed only for a load.  */
struct pg_term *pg_sources_of (struct pg_scope *scope,
			       const struct pg_expr *expr,
			       struct pg_term *value);

/* The condition under which a value with NEW_SOURCES can reach all that one
   with OLD_SOURCES can: that the sources which it lacks are null, and that
   its provisos hold.  It is false if the value has a new path.  */
struct pg_term *pg_reaches_as_much (struct pg_proof *proof,
				    struct pg_term *old_sources,
				    struct pg_term *new_sources);

/* Whether VALUE has no part in it of those OLD_SOURCES that are not among its
   NEW_SOURCES, and these have no new path or proviso.  */
bool pg_lost_sources_cancel (struct pg_proof *proof,
			     struct pg_term *old_sources,
			     struct pg_term *new_sources,
			     struct pg_term *value);

/* Require that the new one of VALUES, which are equal, can reach all that the
   old one could, going by their SOURCES.  A constant is no object's address.
 */
void pg_compare_sources (struct pg_proof *proof,
			 struct pg_term *const values[PG_SIDES],
			 struct pg_term *const sources[PG_SIDES],
			 unsigned phase);

#endif
