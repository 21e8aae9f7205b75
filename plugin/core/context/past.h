/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the code did before the entry of a region.  */

#ifndef PHIGUARD_PAST_H
#define PHIGUARD_PAST_H

#include "core/execution/values.h"

/* The last walk back from an entry that showed some claims, and where walks
   have been.  It lasts from one region to the next.  */
struct pg_history
{
  const struct pg_place *place;
  bool is_store;
  unsigned claims, stamp;
  unsigned *block_stamps;
};

/* A definition from before the entry, which is run again there.  */
struct pg_rerun
{
  unsigned name;
  const struct pg_expr *value;
  bool is_shared;
  /* What it gave.  A PHI may give the name another value later on the path. */
  const struct pg_value *result;
};

struct pg_past
{
  struct pg_run *run;
  struct pg_history *history;
  PG_VECTOR (struct pg_rerun) preludes[PG_SIDES];
  /* The old stores that run again before those, the latest first.  */
  PG_VECTOR (const struct pg_stmt *) stores;
  /* How many accesses all this adds to the old trace.  */
  unsigned n_accesses;
};

/* history.c  */

/* Whether each path to the entry has one access that shows all the CLAIMS of
   ACCESS, and nothing after it that could make them false.  If a statement
   does that, set *BLOCKER.  The place must mean at the entry what it means
   where it is accessed.  */
bool pg_history_shows (struct pg_past *past, const struct pg_reference *access,
		       unsigned claims, const struct pg_stmt **blocker);

/* Whether anything can write to memory, or if WANTS_CALLS change the state of
   floats, between STMT, which precedes the entry on SIDE, and the entry.  */
bool pg_may_intervene (struct pg_past *past, enum pg_side side,
		       const struct pg_stmt *stmt, bool wants_calls);

/* The one edge by which the new code first comes to block B, or null.  */
const struct pg_edge *pg_only_way_in (const struct pg_change *change,
				      unsigned b);

/* definitions.c  */

/* What NAME is defined as on SIDE, if that would give the same value at the
   entry; else null.  For a PHI it is the one value that it chooses among.  */
const struct pg_expr *pg_definition_at_entry (struct pg_past *past,
					      enum pg_side side,
					      unsigned name);

/* prelude.c  */

/* Whether NAME is defined on SIDE before the entry, outside the region.  */
bool pg_is_defined_earlier (const struct pg_run *run, enum pg_side side,
			    unsigned name);

/* Append the definition of NAME to the prelude of SIDE, if it can run again.
 */
void pg_add_to_prelude (struct pg_past *past, enum pg_side side,
			unsigned name);

/* Have the COUNT old stores that lead straight to the entry run again, or as
   many as can.  */
void pg_add_stores_to_prelude (struct pg_past *past, unsigned count);

/* An old statement that finds memory as it is at the entry, or null.  */
const struct pg_stmt *pg_first_access (const struct pg_run *run);

/* Start the trace of SIDE with its prelude.  The old trace comes first.  */
void pg_run_prelude (struct pg_past *past, enum pg_side side);

/* phi-choice.c  */

/* The condition under which EDGE is taken; null if that is not modelled.  */
struct pg_term *pg_edge_condition (struct pg_scope *scope,
				   const struct pg_edge *edge);

/* A PHI as a choice among its arguments.  */
struct pg_choice
{
  /* Null if it takes a value from an earlier iteration of a loop, or has too
     many arguments.  */
  struct pg_term *value, *is_valid;
  /* The choice is made by the branches that lead to it, from FIRST_BRANCH on,
     whose hazards are added to the scope.  Otherwise it is arbitrary.  */
  bool is_exact;
  const struct pg_stmt *first_branch;
};

struct pg_choice pg_phi_as_choice (struct pg_scope *scope, unsigned name);

/* signs.c  */

/* Whether NAME is a signed integer or a float that meets pg_is_not_negative
   whenever it is computed.  */
bool pg_is_never_negative (struct pg_run *run, enum pg_side side,
			   unsigned name);

#endif
