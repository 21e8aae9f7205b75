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

#include "core/diff/change.h"
#include "core/prove/semantics.h"
#include "core/smt/solver.h"

/* Calls that may never return divide a trace into phases.  What the old code
   does in a later phase cannot excuse what the new code does in an earlier. */
#define PG_LAST_PHASE UINT_MAX

/* A condition that the old code is known to meet, and the new code must.  */
struct pg_hazard
{
  struct pg_term *safe_if;
  enum pg_hazard_kind kind;
  /* As in pg_state.  */
  unsigned phase, n_faults;
  enum pg_reason reason;
  /* If the condition is what was recorded about a name: that name.  */
  unsigned name;
  bool cannot_refute;
};

/* What a value has besides its bits.  Each may be null.  */
struct pg_shadow
{
  /* Whether the bits are a value of their type; null if they must be.  */
  struct pg_term *is_valid;
  /* The values that it is derived from, if it can hold an address.  */
  struct pg_term *sources;
  /* For a pointer in the old code, how it was come by.  */
  const struct pg_derivation *derivation;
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
  /* If the other side has another statement in its place, or none; else null.
   */
  const struct pg_outline *outline;
  /* The id of the old statement that it stands for.  */
  unsigned key;
  /* The values of its uses, or those of its outline's operands and then the
     addresses of its places; and their sources as in pg_shadow.  */
  unsigned n_values;
  struct pg_term **values, **sources;
  /* Null unless it sees memory.  */
  struct pg_contents contents;
  unsigned phase;
};

struct pg_access
{
  const struct pg_place *place;
  bool is_store;
  /* It came before the entry, and is here only for what it aliases.  */
  bool is_past;
  const struct pg_stmt *stmt;
  /* In bits: ADDRESS is OFFSET after ORIGIN, which is null if it is
     constant.  */
  struct pg_term *address, *origin;
  pg_bits offset;
  /* The values of the place's BASE, IS_IN_BOUNDS and POINTER.  */
  struct pg_term *base, *is_in_bounds, *pointer;
  /* The address of its outermost object, if the place has a ROOT.  */
  struct pg_term *root;
  /* If its path is untyped, that as a source.  */
  struct pg_term *path;
  /* What the pointer that it goes through claims, as &A[I] does; or null.  */
  struct pg_term *claims_of_pointer;
  /* The value stored, and the sources of it and of the address.  */
  struct pg_term *stored, *stored_sources, *sources;
  /* What a store's place held before it.  */
  struct pg_term *overwritten;
  /* As in pg_state, just before it.  */
  unsigned phase, n_barriers, n_observers, n_overwrites, n_deaths;
  struct pg_term *pure_calls;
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
  struct pg_shadow previous_shadow;
};

enum pg_exit_kind
{
  PG_BEFORE_TOP,
  PG_AFTER_TOP,
  PG_AFTER_BODY,
  /* The end of a block with no successor.  */
  PG_NOWHERE
};

struct pg_state
{
  /* These lack the PENDING stores; see pg_settle_memory.  */
  struct pg_term *memory;
  struct pg_contents contents;
  const struct pg_pending_store *pending;
  unsigned phase, n_barriers;
  /* How many of the phases were ended by an access that may throw.  */
  unsigned n_faults;
  /* How many effects saw memory and wrote to it, and how many variables'
     storage ended.  */
  unsigned n_observers, n_overwrites, n_deaths;
  /* Stands for the list of calls that read memory and did nothing else; null
     if that is empty.  */
  struct pg_term *pure_calls;
  enum pg_exit_kind exit_kind;
  unsigned exit_block;
};

/* One side's way through the region, so far.  */
struct pg_trace
{
  struct pg_state state;
  /* By name, its value if it was defined on the way.  */
  struct pg_term **values;
  /* By name, if it has a value.  */
  struct pg_shadow *shadows;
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

/* The last search of history that succeeded, and where it has been.  */
struct pg_history
{
  const struct pg_place *place;
  bool is_store;
  unsigned claims, stamp;
  unsigned *block_stamps;
};

/* One way out of a block, and when it is taken.  */
struct pg_way
{
  const struct pg_edge *edge;
  struct pg_term *condition;
};

typedef PG_VECTOR (struct pg_way) pg_ways;

/* The ways out of the switch STMT, for one value of its INDEX.  */
struct pg_switch
{
  const struct pg_stmt *stmt;
  struct pg_term *index;
  pg_ways ways;
};

/* A definition from before the entry, which is run again there.  */
struct pg_rerun
{
  unsigned name;
  /* For a PHI, what all its arguments are; else null.  */
  const struct pg_expr *value;
  bool is_shared;
};

struct pg_proof
{
  struct pg_change *change;
  struct pg_history history;
  /* By name, equal to CONTEXT_STAMP if the current claim mentions it.  */
  unsigned *name_stamps, context_stamp;
  /* By side and name, for the use of prelude.c.  */
  unsigned *prelude_stamps[PG_SIDES], prelude_stamp;
  /* By name, whether it can be derived from an uninitialised variable.  */
  const bool *may_be_unset;
  struct pg_solver_budget *solver_budget;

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
  PG_VECTOR (struct pg_rerun) preludes[PG_SIDES];
  /* The virtual names of the stores that are run again, the latest first, and
     the state that they leave.  */
  pg_numbers earlier_stores;
  struct pg_state entry_state;
  /* The old trace lacks a trap that it may have had, or has a store that the
     new code did not need.  Neither difference refutes.  */
  bool has_forgotten_trap, has_dead_store;
  struct pg_trace traces[PG_SIDES];
  /* The last on each side, and which way the old code took out of its own.  */
  struct pg_switch switches[PG_SIDES];
  unsigned old_way;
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
  /* If the fast path cannot show it, Z3 is most unlikely to.  */
  bool is_forlorn;
  /* Its witness tells how the path ends.  */
  bool is_about_whole_path;

  /* For the witness: a statement of what goes wrong, or what differs, with
     its values.  The old one may be null.  */
  const char *subject;
  const struct pg_type *type;
  struct pg_term *values[PG_SIDES];
};

/* Whether the code at AT on SIDE runs before each visit of the entry.  */
static inline bool
pg_precedes_entry (const struct pg_proof *proof, enum pg_side side,
		   struct pg_position at)
{
  struct pg_position entry = proof->entry[side];
  if (at.block == entry.block)
    return at.is_phi || at.index < entry.index;
  return pg_dominates (&proof->change->dominators[side], at.block,
		       entry.block);
}

#endif
