/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The prover's own state; doc/model.md gives the argument in full.

   The invariant: whenever control crosses the edge of a region, both sides
   are at the same point, have had the same effects, hold the same memory, and
   agree on every shared name.  A name is shared if both sides define it, and
   either does so outside all regions or exports it from one.

   To show that a region keeps the invariant, the prover runs the old code
   symbolically along each path from each entry, then the new code under the
   conditions of that path, and compares the two traces.  */

#ifndef PHIGUARD_PROOF_H
#define PHIGUARD_PROOF_H

#include "core/diff/regions.h"
#include "core/prove/semantics.h"
#include "core/smt/claim.h"

/* Calls that may never return divide a trace into phases.  What the old code
   does in a later phase cannot excuse what the new code does in an earlier. */
#define PG_LAST_PHASE UINT_MAX

/* A condition that the old code is known to meet, and the new code must.  */
struct pg_hazard
{
  struct pg_term *safe_if;
  enum pg_hazard_kind kind;
  unsigned phase;
  enum pg_reason reason;
  /* If the condition is what was recorded about a name: that name.  */
  unsigned name;
};

/* Memory as the two sides compare it: with pg_canonical applied to the floats
   that were stored, and with pg_observable.  */
struct pg_contents
{
  struct pg_term *canonical, *observable;
};

/* A statement that the core does not look into, or an access that may throw.
 */
struct pg_event
{
  const struct pg_stmt *stmt;
  /* For an access, the address and size of what it needs; else null.  */
  struct pg_term *extent;
  /* The values of its uses.  */
  struct pg_term **values;
  /* Null unless it sees memory.  */
  struct pg_contents contents;
  unsigned phase;
};

struct pg_access
{
  struct pg_reference reference;
  const struct pg_stmt *stmt;
  /* In bits.  */
  struct pg_term *address;
  unsigned phase, n_barriers;
};

/* Control passed to the header of LOOP.  */
struct pg_crossing
{
  unsigned loop;
  bool is_from_inside;
};

struct pg_binding
{
  unsigned name;
  struct pg_term *previous;
};

enum pg_exit_kind
{
  PG_BEFORE_TOP,
  PG_AFTER_TOP,
  PG_AFTER_BODY
};

struct pg_state
{
  struct pg_term *memory;
  struct pg_contents contents;
  unsigned phase, n_barriers;
  enum pg_exit_kind exit_kind;
  unsigned exit_block;
};

/* One side's way through the region, so far.  */
struct pg_trace
{
  struct pg_state state;
  /* By name, its value if it was defined on the way.  */
  struct pg_term **values;
  /* By block, whether its top was passed.  */
  bool *was_entered;
  PG_VECTOR (struct pg_binding) bindings;
  PG_VECTOR (struct pg_hazard) hazards;
  PG_VECTOR (struct pg_event) events;
  PG_VECTOR (struct pg_access) accesses;
  PG_VECTOR (struct pg_crossing) crossings;
  pg_numbers blocks;
};

/* The origin of a term that stands for the value of a name.  */
struct pg_input
{
  enum pg_side side;
  unsigned name;
};

/* The last search that pg_was_accessed finished, and where it has been.  */
struct pg_history
{
  const struct pg_place *place;
  unsigned need, stamp;
  unsigned *block_stamps;
};

struct pg_proof
{
  struct pg_change *change;
  struct pg_history history;
  /* By name, equal to CONTEXT_STAMP if the current claim mentions it.  */
  unsigned *name_stamps, context_stamp;
  const bool *may_be_uninitialised;

  /* Cleared for each region, as is all that follows.  */
  struct pg_arena arena;
  struct pg_terms terms;
  unsigned region;
  /* Its verdict and reason count only once the proof HAS_FAILED.  */
  struct pg_judgement judgement;
  bool has_failed;
  /* Counts down.  */
  unsigned steps_left;

  /* Where the paths start on each side, and the edge there if they start on
     one: that of the new code.  */
  struct pg_position entry[PG_SIDES];
  const struct pg_edge *entry_edge;
  struct pg_trace traces[PG_SIDES];
  /* The outcomes of the branches on the way, the old code's first.  */
  pg_term_list conditions;
  unsigned n_old_conditions;
};

/* Something to prove on the current path.  */
struct pg_obligation
{
  struct pg_term *goal;
  enum pg_hazard_kind kind;
  unsigned phase;
  enum pg_reason reason;
  /* The model is too coarse for a failure to be a counterexample.  */
  bool cannot_refute;

  /* For the witness: a statement of what goes wrong, or what differs, with
     its values.  The old one may be null.  */
  const char *subject;
  const struct pg_type *type;
  struct pg_term *values[PG_SIDES];
};

#endif
