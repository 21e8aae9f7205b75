/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where statements are, and which of them need no proof.  */

#include "core/diff/change.h"

/* By statement id, its block on SIDE, or PG_NONE.  */

static unsigned *
locate_stmts (const struct pg_change *change, enum pg_side side)
{
  const struct pg_function *fn = change->functions[side];
  unsigned *block_of
    = PG_RESERVE (change->arena, unsigned, change->n_stmt_ids);
  for (unsigned id = 0; id < change->n_stmt_ids; id++)
    block_of[id] = PG_NONE;
  for (unsigned b = 0; b < fn->n_blocks; b++)
    for (unsigned i = 0; i < fn->blocks[b].n_stmts; i++)
      block_of[fn->blocks[b].stmts[i].id] = b;
  return block_of;
}

void
pg_locate_stmts (struct pg_change *change)
{
  change->old_block_of = locate_stmts (change, PG_BEFORE);
  change->new_block_of = locate_stmts (change, PG_AFTER);
  change->is_dead_store = PG_NEW (change->arena, bool, change->n_stmt_ids);
  if (change->removes_stores)
    pg_find_dead_stores (change);
}

bool
pg_moves_along_dominators (const struct pg_change *change, enum pg_side first,
			   unsigned name)
{
  unsigned early = change->functions[first]->names[name].definition.block;
  unsigned late = change->functions[!first]->names[name].definition.block;
  if (!change->is_by_statement || early == PG_NONE || late == PG_NONE
      || early == late)
    return false;
  for (unsigned side = 0; side < PG_SIDES; side++)
    if (!pg_is_reachable (&change->dominators[side], late)
	|| !pg_dominates (&change->dominators[side], early, late))
      return false;
  return true;
}

/* The old statement needs no proof, since it does nothing but define x_1.  The
   new one is in a region, which compares the two values.

     bb 2:  x_1 = a_2 + 1;		bb 2:
	    if (c_3) goto bb 3;	  =>	       if (c_3) goto bb 3;
     bb 3:  use (x_1);			bb 3:  x_1 = a_2 + 1;
					       use (x_1);  */

bool
pg_is_sunk (const struct pg_change *change, const struct pg_stmt *stmt)
{
  if (stmt->n_defs != 1 || stmt->memory_out
      || !pg_moves_along_dominators (change, PG_BEFORE, stmt->defs[0]))
    return false;
  for (unsigned side = 0; side < PG_SIDES; side++)
    {
      const struct pg_stmt *def
	= pg_defining_stmt (change->functions[side], stmt->defs[0]);
      if (!def || pg_meaning_of (change, def)->kind != PG_ASSIGN
	  || pg_meaning_of (change, def)->may_throw)
	return false;
    }
  return true;
}

/* The SSA check sees to it that a name with no definition has no use.

     t_1 = a_2 + 1;
     x_3 = t_1 - 1;	=>	x_3 = a_2;  */

bool
pg_is_dead_code (const struct pg_change *change, const struct pg_stmt *stmt)
{
  if (change->is_dead_store[stmt->id] || pg_is_sunk (change, stmt))
    return true;
  if (change->new_block_of[stmt->id] != PG_NONE || stmt->is_edited)
    return false;
  for (unsigned i = 0; i < stmt->n_defs; i++)
    if (pg_is_defined (change->functions[PG_AFTER], stmt->defs[i]))
      return false;
  const struct pg_meaning *meaning = pg_meaning_of (change, stmt);
  return meaning->kind == PG_ASSIGN && !meaning->may_throw;
}

unsigned
pg_region_at (const struct pg_change *change, enum pg_side side,
	      struct pg_position at)
{
  const struct pg_cuts *cuts = &change->cuts[at.block];
  if (at.is_phi || at.index < cuts->top_length[side])
    return cuts->top_region;
  if (at.index >= cuts->from[side])
    return at.index < cuts->to[side] ? cuts->body_region : PG_NONE;
  for (unsigned low = 0, high = cuts->stretches.length; low < high;)
    {
      unsigned middle = (low + high) / 2;
      const struct pg_stretch *stretch = &cuts->stretches.at[middle];
      if (at.index < stretch->from[side])
	high = middle;
      else if (at.index >= stretch->to[side])
	low = middle + 1;
      else
	return stretch->region;
    }
  return PG_NONE;
}

static bool
may_stand (const struct pg_judgement *judgement, bool vetoes_unknown)
{
  return judgement->verdict == PG_PROVED
	 || (judgement->verdict == PG_UNKNOWN && !vetoes_unknown);
}

bool
pg_may_keep (const struct pg_change *change, bool vetoes_unknown)
{
  PG_FOR_EACH (region, change->regions)
    if (!may_stand (&region->judgement, vetoes_unknown))
      return false;
  return !change->is_unfinished && may_stand (&change->stray, vetoes_unknown);
}
