/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What one run of a pass did to one function, cut into regions that can be
   checked on their own.

   A block is cut in three.  Its top is its PHIs and the statements after them
   that the pass made or made them of; its body is one stretch of the other
   statements, perhaps with the outgoing edges and their PHI arguments; the
   rest is the same on both sides, but for dead code that was removed.  The
   join of one conditional can thus be the head of the next without their
   regions merging.  A pass that works statement by statement also has
   stretches split off the start of a body, each a region of its own.
   core/regions proposes the cuts and regions, and cover.c accepts them.  */

#ifndef PHIGUARD_CHANGE_H
#define PHIGUARD_CHANGE_H

#include "core/base/verdict.h"
#include "core/ir/dominance.h"
#include "core/ir/meaning.h"

/* The statements of BLOCK from FROM up to TO.  */
struct pg_stretch
{
  unsigned block, from[PG_SIDES], to[PG_SIDES], region;
};

struct pg_cuts
{
  /* The top has TOP_LENGTH statements, and the body those from FROM up to TO.
   */
  unsigned top_length[PG_SIDES], from[PG_SIDES], to[PG_SIDES];
  bool has_top, has_body;
  /* The body includes the outgoing edges.  */
  bool reaches_end;
  /* The body begins where the top ends.  */
  bool joins_top;
  /* Those before the body, in order.  */
  PG_VECTOR (struct pg_stretch) stretches;

  /* What the pass did here, to tell which conditional it was working on.  */
  bool top_grew, body_grew, body_shrank, edges_changed;

  unsigned top_region, body_region;
};

typedef PG_VECTOR (struct pg_rewrite) pg_rewrites;

struct pg_region
{
  /* The blocks whose top or body is in the region.  */
  pg_numbers blocks;
  /* If not null, the region is just this.  */
  const struct pg_stretch *stretch;
  /* The names that both sides define, and that the region must hand on.  */
  pg_numbers exports;
  /* Inner ones first.  Empty if no conditional explains the change.  */
  pg_rewrites rewrites;
  struct pg_judgement judgement;
  /* The rewrite at fault, if the judgement tells; else PG_NONE.  */
  unsigned culprit;
};

/* A use in the old code.  For a PHI, EDGE is the one its argument is on.  */
struct pg_use
{
  struct pg_position position;
  const struct pg_edge *edge;
  const struct pg_use *next;
};

/* Something wrong, or not accounted for, in a part of the new code that the
   skeleton leaves out.  */
struct pg_defect
{
  /* PG_NONE if it is in no block.  */
  unsigned block;
  struct pg_judgement judgement;
};

struct pg_change
{
  /* Given by the caller.  Both functions have the same numbers of blocks and
     names, and their definitions have been found.  */
  struct pg_arena *arena;
  const struct pg_function *functions[PG_SIDES];
  const struct pg_oracle *oracle;
  unsigned n_stmt_ids;
  /* The compiler may rightly fold a closed diamond to a PHI argument.  */
  bool folds_diamonds;
  PG_VECTOR (struct pg_defect) defects;

  /* The results of pg_check_change.  */
  PG_VECTOR (struct pg_region) regions;
  /* On whatever belongs to no region; PG_PROVED if there is nothing.  */
  struct pg_judgement stray;
  /* A finding of broken code kept the other regions from being checked.  */
  bool is_unfinished;
  bool was_broken_before;

  /* The pass works on statements, and leaves each name its value.  */
  bool is_by_statement;
  /* As in its row of the table of passes.  */
  bool removes_stores, rewrites_loads;
  struct pg_dominators dominators[PG_SIDES];
  /* By statement id, its block before and after the pass, or PG_NONE.  */
  unsigned *old_block_of, *new_block_of;
  /* By statement id.  */
  bool *is_dead_store;
  /* Where those stores were to.  */
  PG_VECTOR (const struct pg_place *) dead_places;
  struct pg_cuts *cuts;
  /* By name; the uses in the lowest blocks come first.  */
  const struct pg_use **uses;
  bool *is_exported;
};

static inline const struct pg_meaning *
pg_meaning_of (const struct pg_change *change, const struct pg_stmt *stmt)
{
  return change->oracle->meaning (change->oracle->data, stmt);
}

static inline const struct pg_outline *
pg_outline_of (const struct pg_change *change, const struct pg_stmt *stmt)
{
  return change->oracle->outline (change->oracle->data, stmt);
}

/* Whether STMT, in block B on one side, is not there on the other.  */
static inline bool
pg_is_changed (const struct pg_change *change, unsigned b,
	       const struct pg_stmt *stmt)
{
  return change->old_block_of[stmt->id] != b
	 || change->new_block_of[stmt->id] != b;
}

static inline const struct pg_facts *
pg_facts_of (const struct pg_change *change, enum pg_side side, unsigned name)
{
  return change->oracle->facts (change->oracle->data, side, name);
}

/* The region that holds EDGE and its PHI arguments, or PG_NONE.  */
static inline unsigned
pg_region_of_edge (const struct pg_change *change, const struct pg_edge *edge)
{
  const struct pg_cuts *cuts = &change->cuts[edge->source];
  return cuts->reaches_end ? cuts->body_region : PG_NONE;
}

/* The region that holds the position AT on SIDE, or PG_NONE.  */
unsigned pg_region_at (const struct pg_change *change, enum pg_side side,
		       struct pg_position at);

/* Set the blocks of the statements of CHANGE, and then its dead stores.  */
void pg_locate_stmts (struct pg_change *change);
void pg_find_dead_stores (struct pg_change *change);

/* Whether, in a change by statements, the block that defines NAME on the side
   FIRST strictly dominates the one that does on the other.  No use can then
   come between the two.  */
bool pg_moves_along_dominators (const struct pg_change *change,
				enum pg_side first, unsigned name);

/* Whether STMT, on either side, only computes a name whose definition has
   moved down the dominator tree.  */
bool pg_is_sunk (const struct pg_change *change, const struct pg_stmt *stmt);

/* Whether the old statement STMT was removed as dead code, or sunk.  */
bool pg_is_dead_code (const struct pg_change *change,
		      const struct pg_stmt *stmt);

/* Move the removed load at AT to the start of the old block B, if it can.  */
bool pg_hoist_load (const struct pg_change *change, struct pg_position at,
		    unsigned b);

/* Whether CHANGE is proved if each of its regions is.  */
bool pg_regions_cover_change (const struct pg_change *change);

/* Fill in the uses and exports of CHANGE, whose regions have been accepted. */
void pg_find_exports (struct pg_change *change);

/* NAME is read at the entry of REGION.  If that region itself defines it, then
   it comes from an earlier visit, and must be exported to this one.  */
void pg_export_if_own (struct pg_change *, unsigned name, unsigned region);

/* Whether the two sides agree on NAME once both its definitions have run.  */
bool pg_is_handed_on (const struct pg_change *change, unsigned name);

/* Whether the judgements of CHANGE allow its run to be kept.  */
bool pg_may_keep (const struct pg_change *change, bool vetoes_unknown);

#endif
