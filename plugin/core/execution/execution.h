/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Runs one side of a region along one path, symbolically, and keeps a trace of
   what it does.  Nothing here judges, or asks the solver.  */

#ifndef PHIGUARD_EXECUTION_H
#define PHIGUARD_EXECUTION_H

#include "core/budget/budget.h"
#include "core/diff/change.h"
#include "core/semantics/claims.h"
#include "core/smt/claim.h"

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
  /* For a PG_FALSE_FACT, the name that it is about.  */
  unsigned name;
  const struct pg_stmt *stmt;
};

struct pg_value
{
  struct pg_term *bits;
  const struct pg_type *type;
  /* When it is a value of its type and recorded range; and when it is not
     computed from one that is not.  Null stands for always.  */
  struct pg_term *is_valid, *is_determinate;
  const struct pg_source *sources;
  /* For a pointer in the old code, how it was come by.  */
  const struct pg_derivation *derivation;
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
     addresses of its places.  */
  PG_VECTOR (struct pg_value) values;
  /* As in pg_state; null unless it sees memory.  */
  struct pg_term *contents;
  unsigned phase;
};

struct pg_access
{
  struct pg_reference reference;
  /* It came before the entry, and is here only for what it aliases.  */
  bool is_past;
  const struct pg_stmt *stmt;
  /* In bits: ADDRESS is OFFSET after ORIGIN, which is null if it is
     constant.  */
  struct pg_term *address, *origin;
  pg_bits offset;
  /* The variable that holds all of it on this path, or null.  */
  const struct pg_object *object;
  /* The values of the place's BASE, IS_IN_BOUNDS and POINTER.  */
  struct pg_term *base, *is_in_bounds, *pointer;
  const struct pg_source *sources;
  /* What the pointer that it goes through claims, as &A[I] does; or null.  */
  struct pg_term *claims_of_pointer;
  /* For a store, its value and what its place held before it.  */
  struct pg_value stored;
  struct pg_term *overwritten;
  /* As in pg_state, just before it.  */
  unsigned phase, n_barriers, n_observers, n_overwrites, n_deaths;
  struct pg_term *pure_calls;
  /* For a new one, the old one that it is or is a piece of, or null.  For an
     old one, how many of its bits are in such new ones.  */
  const struct pg_access *partner;
  int64_t n_paired_bits;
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
  const struct pg_value *previous;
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
  /* Memory, and the same with pg_observable applied to what was stored.  These
     lack the PENDING stores; see pg_settle_memory.  */
  struct pg_term *memory, *contents;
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
  const struct pg_value **values;
  /* By block, whether its top was passed.  */
  bool *was_entered;
  PG_VECTOR (struct pg_binding) bindings;
  PG_VECTOR (struct pg_hazard) hazards;
  PG_VECTOR (struct pg_event) events;
  PG_VECTOR (struct pg_access) accesses;
  PG_VECTOR (struct pg_crossing) crossings;
  pg_numbers blocks;
};

/* The origin of a term that stands for the value of a name at the entry.  */
struct pg_input
{
  enum pg_side side;
  unsigned name;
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

/* Both sides of one region, on one path.  */
struct pg_run
{
  struct pg_change *change;
  /* By old name, the pg_doubts that it starts or takes over.  */
  const unsigned char *doubts;
  unsigned region;
  struct pg_arena arena;
  struct pg_terms terms;
  struct pg_budget budget;

  /* Where the paths start on each side, and the edge there if they start on
     one: that of the new code.  */
  struct pg_position entry[PG_SIDES];
  const struct pg_edge *entry_edge;
  struct pg_state entry_state;
  struct pg_trace traces[PG_SIDES];
  /* The last on each side, and which way the old code took out of its own.  */
  struct pg_switch switches[PG_SIDES];
  unsigned old_way;
  /* The outcomes of the branches on the way, the old code's first.  */
  pg_term_list conditions;
  unsigned n_old_conditions;
};

/* What has been proved of a statement, and makes its terms simpler.  */
struct pg_shortcuts
{
  /* Its result or an address, and the old code's term for the same.  */
  PG_VECTOR (struct pg_equation) equalities;
  bool cannot_throw;
};

/* Where an expression is evaluated: on the current path, or else at the
   entry.  */
struct pg_scope
{
  struct pg_run *run;
  enum pg_side side;
  const struct pg_stmt *stmt;
  bool is_on_path;
  /* Its hazards have been noted already.  */
  bool is_quiet;
  const struct pg_shortcuts *shortcuts;
  /* At the entry, these collect the conditions for being defined and for not
     trapping, each under GUARD.  Any of the three may be null.  */
  struct pg_term *guard, *defined_if, *trapless_if;
};

/* Whether the code at AT on SIDE runs before each visit of the entry.  */
static inline bool
pg_precedes_entry (const struct pg_run *run, enum pg_side side,
		   struct pg_position at)
{
  return pg_precedes (&run->change->dominators[side], at, run->entry[side]);
}

/* evaluate.c  */

/* The bits of EXPR.  Its hazards and accesses are added to SCOPE.  */
struct pg_term *pg_evaluate (struct pg_scope *scope,
			     const struct pg_expr *expr);
struct pg_term *pg_evaluate_name (const struct pg_scope *scope, unsigned name);
struct pg_term *pg_evaluate_argument (struct pg_scope *scope,
				      struct pg_argument argument);

/* The symbol for the value of NAME on SIDE at the entry.  */
struct pg_term *pg_input_value (struct pg_run *run, enum pg_side side,
				unsigned name);

/* Whether both sides have one value for NAME at the entry.  */
bool pg_is_shared (const struct pg_run *run, unsigned name);

/* Does nothing if HAZARD has no condition.  */
void pg_add_hazard (struct pg_scope *scope, struct pg_hazard hazard);

/* Whether VALUE is that of an uninitialized variable itself.  */
static inline bool
pg_is_uninitialized (const struct pg_term *value)
{
  return pg_is_symbol (value, PG_SYMBOL_INPUT)
	 && (value->flags & PG_UNINITIALIZED);
}

/* TERM, or the old code's term that the shortcuts of SCOPE have for it.  */
struct pg_term *pg_take_shortcut (const struct pg_scope *scope,
				  struct pg_term *term);

/* CONDITION, or its truth value if a recent branch has settled it.  */
struct pg_term *pg_recall (const struct pg_run *run,
			   struct pg_term *condition);

/* memory.c  */

/* Note an access to PLACE, but for what it does to memory.  After the next
   one, the result may be a mere copy.  */
struct pg_access *pg_add_access (struct pg_scope *scope,
				 const struct pg_place *place, bool is_store);

/* Which element PLACE is, extended so that a negative index is past the last;
   null if it is in no constant table.  */
struct pg_term *pg_table_index (struct pg_scope *scope,
				const struct pg_place *place);

struct pg_term *pg_load (struct pg_scope *scope, const struct pg_place *place);
void pg_store (struct pg_scope *scope, const struct pg_meaning *store,
	       struct pg_value stored);

/* Put the pending stores of SIDE into its memory, and return its state.  */
const struct pg_state *pg_settle_memory (struct pg_run *run,
					 enum pg_side side);

/* Whether A and B can be seen at a glance not to overlap.  */
bool pg_are_plainly_apart (const struct pg_access *a,
			   const struct pg_access *b);

/* Whether A and B do not overlap.  */
static inline struct pg_term *
pg_are_apart (const struct pg_access *a, const struct pg_access *b)
{
  return pg_disjoint (a->address, (unsigned) a->reference.place->size,
		      b->address, (unsigned) b->reference.place->size);
}

/* Whether ACCESS may end the storage of PLACE.  */
bool pg_ends_storage_of (const struct pg_run *run,
			 const struct pg_access *access,
			 const struct pg_place *place);

/* events.c  */

/* Add the effect of SCOPE to its trace, and return the key of that event.  */
unsigned pg_add_event (struct pg_scope *scope,
		       const struct pg_meaning *meaning);

/* Whether outlines A and B differ at most in their operands and addresses.  */
bool pg_have_same_words (const struct pg_outline *a,
			 const struct pg_outline *b);

/* statements.c  */

/* Run STMT, with SHORTCUTS if that is not null.  Return its condition if it is
   a branch, else null.  */
struct pg_term *pg_run_stmt (struct pg_run *run, enum pg_side side,
			     const struct pg_stmt *stmt,
			     const struct pg_shortcuts *shortcuts);

/* Take EDGE, and run the PHIs at its end.  */
void pg_take_edge (struct pg_run *run, enum pg_side side,
		   const struct pg_edge *edge);

/* Define NAME as SOURCE, which is a name or invariant.  */
void pg_run_copy (struct pg_run *run, enum pg_side side, unsigned name,
		  const struct pg_expr *source);

/* Give NAME a value on the path, with no regard to its recorded facts.  */
void pg_bind (struct pg_run *run, enum pg_side side, unsigned name,
	      struct pg_value value);

bool pg_loop_contains (const struct pg_function *fn, unsigned loop,
		       unsigned block);

/* branches.c  */

/* Whether block B ends on SIDE in a switch that the pass edited or removed.
   That is run by pg_find_ways, where another is an effect.  */
bool pg_has_changed_switch (const struct pg_change *change, enum pg_side side,
			    unsigned b);

/* When none of the COUNT WAYS is taken.  */
struct pg_term *pg_none_of (struct pg_run *run, const struct pg_way *ways,
			    unsigned count);

/* One way for each case of that switch, and then the default.  If the pass
   removed it, that is one way below each case, and one above the last.  */
pg_ways pg_list_cases (struct pg_run *run, enum pg_side side, unsigned b,
		       struct pg_term *index);

/* The ways out of block B, whose body has just been run on SIDE and gave the
   condition BRANCH, if any.  Where they are not modelled there are none.  */
pg_ways pg_find_ways (struct pg_run *run, enum pg_side side, unsigned b,
		      struct pg_term *branch);

#endif
