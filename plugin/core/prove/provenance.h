/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which objects a pointer may be used to reach.  */

#ifndef PHIGUARD_PROVENANCE_H
#define PHIGUARD_PROVENANCE_H

#include "core/prove/evaluate.h"

enum
{
  /* The key of a union of sources, if the value has only one of them.  */
  PG_EITHER = 1
};

/* The sources A and B together.  Either may be null.  */
struct pg_term *pg_join_sources (struct pg_term *a, struct pg_term *b);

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

/* SOURCES, of what EXPR has just given.  A later pass may put either operand
   for a new MIN or MAX of equal ones, so if those are integers that are known
   to hold different objects' addresses, SOURCES get a proviso.  */
struct pg_term *pg_qualify_tie (struct pg_scope *scope,
				const struct pg_expr *expr,
				struct pg_term *sources);

/* Whether VALUE has no part in it of those OLD_SOURCES that are not among its
   NEW_SOURCES.  */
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
