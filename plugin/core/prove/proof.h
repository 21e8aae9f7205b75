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
#include "core/smt/fast-path.h"
#include "core/prove/semantics.h"

/* Calls that may never return divide a trace into phases.  What the old code
   does in a later phase cannot excuse what the new code does in an earlier. */
#define PG_LAST_PHASE UINT_MAX

/* A condition that the old code is known to meet, and the new code must.  */
struct pg_hazard
{
  struct pg_term *safe_if;
  enum pg_hazard_kind kind;
  unsigned phase;
  const char *reason;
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
  struct pg_judgement judgement;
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
  const char *reason;
  /* If the model is too coarse for a failure to be a counterexample: the
     reason for `unknown'.  */
  const char *doubt;

  /* For the witness: a statement of what goes wrong, or what differs, with
     its values.  The old one may be null.  */
  const char *subject;
  const struct pg_type *type;
  struct pg_term *values[PG_SIDES];
};

/* evaluate.c */

/* Where an expression is evaluated: in STMT on the current path, or if that
   is null at the entry, where it must not read memory.  */
struct pg_scope
{
  struct pg_proof *proof;
  enum pg_side side;
  const struct pg_stmt *stmt;
  bool is_on_path;
  /* At the entry, collects the conditions for being defined.  */
  struct pg_term *defined_if;
};

struct pg_term *pg_evaluate (struct pg_scope *scope,
			     const struct pg_expr *expr);
struct pg_term *pg_evaluate_name (const struct pg_scope *scope, unsigned name);
struct pg_term *pg_evaluate_argument (struct pg_scope *scope,
				      struct pg_argument argument);
void pg_add_hazard (struct pg_scope *scope, struct pg_hazard hazard);
bool pg_is_uninitialised (const struct pg_term *value);

/* Let witnesses call VALUE by NAME, unless it has a name already.  */
void pg_set_origin (struct pg_proof *proof, struct pg_term *value,
		    enum pg_side side, unsigned name);

/* uninitialised.c */

/* By name, whether it can be a copy of an uninitialised variable.  */
const bool *pg_find_uninitialised (const struct pg_change *change);

/* Whether NAME can still be one at the entry.  */
bool pg_may_be_uninitialised (const struct pg_proof *proof, unsigned name);

/* memory.c */

/* SIZE bits, from LEAD bits before an address.  */
struct pg_span
{
  int64_t lead, size;
};

/* What an access to PLACE shows to be there: FOR_READING, its whole record. */
struct pg_span pg_vouched_span (const struct pg_place *place,
				bool for_reading);
struct pg_term *pg_load (struct pg_scope *scope, const struct pg_expr *load);
void pg_store (struct pg_scope *scope, const struct pg_meaning *store);

/* Add to CLAIM what alias analysis knows about the old accesses up to PHASE.
   Return false if there were too many to say it all.  */
bool pg_assume_no_aliasing (struct pg_proof *proof, struct pg_claim *claim,
			    unsigned phase);

/* access.c */
void pg_check_accesses (struct pg_proof *proof);

/* history.c */
enum pg_need
{
  PG_NEED_READABLE,
  PG_NEED_WRITABLE,
  /* The last store there had the same padding.  */
  PG_NEED_PADDING,
  /* The last store there gave it a type that the place's agrees with.  */
  PG_NEED_TYPE
};

/* Whether every path to the entry has an access that shows PLACE to be as
   NEED says, and nothing after it that could alter this.  */
bool pg_was_accessed (struct pg_proof *proof, const struct pg_place *place,
		      enum pg_need need);

/* execute.c */

/* Run the statements FROM up to TO of BLOCK.  Return the condition of the
   branch among them, or null.  */
struct pg_term *pg_run_stmts (struct pg_proof *proof, enum pg_side side,
			      const struct pg_block *block, unsigned from,
			      unsigned to);

/* Take EDGE, and run the PHIs at its end.  */
void pg_take_edge (struct pg_proof *proof, enum pg_side side,
		   const struct pg_edge *edge);

/* compare.c */
void pg_compare_traces (struct pg_proof *proof);

/* loops.c */
bool pg_loop_contains (const struct pg_function *fn, unsigned loop,
		       unsigned block);
void pg_check_loops (struct pg_proof *proof);

/* context.c */

/* How many definitions to unfold, and as many conditions to assume; and how
   far up to look for those.  */
struct pg_reach
{
  unsigned definitions, dominators;
};

/* Add to CLAIM what is known at the entry about its symbols, within REACH.
   Return false if something that the compiler may know was left out.  */
bool pg_add_context (struct pg_proof *proof, struct pg_claim *claim,
		     struct pg_reach reach);

/* Whether the code at POSITION on SIDE runs before each visit of the entry. */
bool pg_precedes_entry (const struct pg_proof *proof, enum pg_side side,
			struct pg_position position);

/* gate.c */

/* The condition under which EDGE is taken; null if that is not modelled.  */
struct pg_term *pg_edge_condition (struct pg_scope *scope,
				   const struct pg_edge *edge);

/* The value of the PHI that defines NAME, as a choice by the branches that
   lead to it; null if that is not a simple one.  */
struct pg_term *pg_gate_phi (struct pg_scope *scope, unsigned name);

/* decide.c */

/* Whether OBLIGATION holds.  If not, lower the judgement.  */
bool pg_require (struct pg_proof *proof,
		 const struct pg_obligation *obligation);

/* Whether the fast path shows that the current path is never taken.  */
bool pg_path_is_impossible (struct pg_proof *proof);

void pg_give_up (struct pg_proof *proof, const char *reason);

static inline bool
pg_is_finished (const struct pg_proof *proof)
{
  return proof->judgement.verdict == PG_REFUTED || !proof->steps_left;
}

/* Spend STEPS of the region's budget.  */
void pg_spend (struct pg_proof *proof, unsigned steps);

/* witness.c */
struct pg_example;

/* The terms whose values explain why CLAIM, made for OBLIGATION, fails.  */
struct pg_example pg_plan_witness (struct pg_proof *proof,
				   const struct pg_obligation *obligation,
				   const struct pg_claim *claim);
const char *pg_spell_witness (struct pg_proof *proof,
			      const struct pg_obligation *obligation,
			      const struct pg_example *example);

/* What the source calls NAME, or else what a dump does.  */
const char *pg_label (struct pg_proof *proof, enum pg_side side,
		      unsigned name);

#endif
