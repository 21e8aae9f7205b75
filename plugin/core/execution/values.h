/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a value has besides its bits: its validity and its provenance.  */

#ifndef PHIGUARD_VALUES_H
#define PHIGUARD_VALUES_H

#include "core/execution/execution.h"
#include "core/execution/marks.h"

/* walk.c  */

/* A proof that something holds of a name, by induction over definitions.  */
struct pg_walk
{
  struct pg_run *run;
  enum pg_side side;
  /* Whether it holds of NAME.  This may call pg_walk_name for operands.  */
  bool (*holds) (struct pg_walk *walk, unsigned name);
  /* How many more names may be looked at.  */
  unsigned fuel;
  void *data;
  /* Those that it holds of, if the whole walk succeeds.  */
  pg_numbers assumed;
};

/* Whether the property of WALK holds of NAME.  False without fuel.  */
bool pg_walk_name (struct pg_walk *walk, unsigned name);

/* Whether it holds of each name that the PHI or statement of NAME uses.  */
bool pg_walk_operands (struct pg_walk *walk, unsigned name);

/* What the statement that defines NAME on SIDE computes, or null.  */
const struct pg_expr *pg_defining_expr (const struct pg_change *change,
					enum pg_side side, unsigned name);

/* doubts.c  */

/* How a name can be invalid.  Sets of these are bits.  */
enum pg_doubt
{
  /* Its recorded range, or the bounds of its type, may not hold.  */
  PG_DOUBTFUL_FACTS = 1,
  /* It may come from a _Bool, or the like, whose spare bits are not 0.  */
  PG_DOUBTFUL_BITS = 2
};

/* Of the uses of one name, no more than so many are looked at.  */
enum
{
  PG_MAX_USES = 256
};

/* The table for a pg_run's DOUBTS.  */
const unsigned char *pg_find_doubts (const struct pg_change *change);

/* The doubts that the definition of NAME raises by itself.  */
unsigned pg_own_doubts (const struct pg_change *change, enum pg_side side,
			unsigned name);

/* The doubts about NAME where it is defined, and those that are left at the
   entry.  */
unsigned pg_doubts_about (struct pg_run *run, unsigned name);
unsigned pg_doubts_at_entry (struct pg_run *run, unsigned name);

/* Whether a statement with MEANING branches on NAME, divides by it, or
   accesses memory by it.  No pass does that ahead of need.  */
bool pg_is_decided_by (const struct pg_meaning *meaning, unsigned name);

/* The statement of USE, which is not by a PHI.  */
static inline const struct pg_stmt *
pg_user (const struct pg_change *change, const struct pg_use *use)
{
  const struct pg_block *block
    = &change->functions[PG_BEFORE]->blocks[use->position.block];
  return &block->stmts[use->position.index];
}

/* validity.c  */

/* Whether the spare bits of VALUE, which is an input or a load, are 0.  */
struct pg_term *pg_has_clean_bits (struct pg_term *value);

/* Whether NAME is valid at the entry; null if it must be.  */
struct pg_term *pg_validity_of_input (struct pg_run *run, enum pg_side side,
				      unsigned name);

/* The whole value of NAME; and of EXPR, which is evaluated for it.  */
struct pg_value pg_value_of_name (struct pg_scope *scope, unsigned name);
struct pg_value pg_value_of (struct pg_scope *scope,
			     const struct pg_expr *expr);

/* Note that the statement of SCOPE is undefined unless the names that decide
   what it does are valid.  */
void pg_note_deciding_uses (struct pg_scope *scope);

/* sources.c  */

/* The provenance of NAME; and of EXPR, which has just given BITS.  */
const struct pg_source *pg_sources_of_name (const struct pg_scope *scope,
					    unsigned name);
const struct pg_source *pg_sources_of (const struct pg_scope *outer,
				       const struct pg_expr *expr,
				       struct pg_term *bits);

/* Fill in the provenance of ACCESS, whose other terms are known.  */
void pg_find_sources_of_access (const struct pg_scope *scope,
				struct pg_access *access);

/* COMPONENTS with their addresses worked out, followed by REST.  If PLACE is
   not null, they are its.  */
const struct pg_container *pg_evaluate_path (
  const struct pg_scope *scope, const struct pg_component *components,
  const struct pg_place *place, const struct pg_container *rest);

/* When a value with the provenance NEW can reach all that an equal one with
   the provenance OLD can.  */
struct pg_term *pg_reaches_as_much (struct pg_run *run,
				    const struct pg_source *old,
				    const struct pg_source *new_sources,
				    bool is_pointer);

/* Whether the integer VALUE has the provenance OLD, but for sources that have
   no part in its bits, as B has none in (A + B) - B.  */
bool pg_lacks_only_cancelled (const struct pg_source *old,
			      const struct pg_value *value);

/* pointers.c  */

/* The pointer that EXPR adds to, or null if it is no such sum.  */
const struct pg_expr *pg_start_of (const struct pg_expr *expr);

/* The derivation of the pointer BITS, which EXPR has just given, or null.  */
const struct pg_derivation *pg_derive_pointer (struct pg_scope *scope,
					       const struct pg_expr *expr,
					       struct pg_term *bits);

/* When the code of SCOPE may add to the pointer START to get END; null if it
   always may.  */
struct pg_term *pg_may_advance (const struct pg_scope *scope,
				struct pg_term *start, struct pg_term *end);

/* If PLACE lies in what a pointer such as &A[I] points to, whether that is
   aligned and its indices are within their arrays; else null.  */
struct pg_term *pg_claims_of_pointer (const struct pg_scope *scope,
				      const struct pg_place *place);

#endif
