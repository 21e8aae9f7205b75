/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Compares each block before and after the pass, and cuts it around what
   differs.  */

#include "core/regions/cuts.h"

bool
pg_is_untouched (const struct pg_change *change, const struct pg_stmt *before,
		 const struct pg_stmt *after)
{
  if (before->id != after->id)
    return false;
  for (unsigned i = 0; i < after->n_defs; i++)
    if (change->functions[PG_AFTER]->names[after->defs[i]].has_new_facts)
      return false;
  return true;
}

/* How many new statements at the start of block B finish the work of its
   PHIs: up to the last store, or definition of what a PHI defined.  */

static unsigned
measure_top (const struct pg_change *change, unsigned b)
{
  const struct pg_block *after = &change->functions[PG_AFTER]->blocks[b];
  unsigned length = 0;
  for (unsigned i = 0; i < after->n_stmts; i++)
    {
      const struct pg_stmt *stmt = &after->stmts[i];
      if (change->old_block_of[stmt->id] == b || stmt->is_edited)
	break;
      struct pg_position old = change->functions[PG_BEFORE]
				 ->names[stmt->n_defs ? stmt->defs[0] : 0]
				 .definition;
      bool stores
	= stmt->memory_out || pg_meaning_of (change, stmt)->kind == PG_STORE;
      if ((old.block == b && old.is_phi)
	  || (stores && !change->is_by_statement))
	length = i + 1;
    }
  return length;
}

/* Set the body of block B to what lies between the common statements at its
   start and those at its end.  */

static void
find_body (const struct pg_change *change, unsigned b)
{
  const struct pg_block *before = &change->functions[PG_BEFORE]->blocks[b];
  const struct pg_block *after = &change->functions[PG_AFTER]->blocks[b];
  struct pg_cuts *cuts = &change->cuts[b];
  unsigned *from = cuts->from, *to = cuts->to;

  unsigned old_limit = pg_branch_index (before);
  unsigned new_limit = pg_branch_index (after);
  memcpy (from, cuts->top_length, sizeof cuts->from);
  for (unsigned i = from[PG_BEFORE];
       i < old_limit && from[PG_AFTER] < new_limit; i++)
    if (pg_is_untouched (change, &before->stmts[i],
			 &after->stmts[from[PG_AFTER]]))
      {
	from[PG_BEFORE] = i + 1;
	from[PG_AFTER]++;
      }
    else if (!pg_is_dead_code (change, &before->stmts[i]))
      break;

  to[PG_BEFORE] = before->n_stmts;
  to[PG_AFTER] = after->n_stmts;
  for (; to[PG_BEFORE] > from[PG_BEFORE]; to[PG_BEFORE]--)
    {
      const struct pg_stmt *last = &before->stmts[to[PG_BEFORE] - 1];
      if (to[PG_AFTER] > from[PG_AFTER]
	  && pg_is_untouched (change, last, &after->stmts[to[PG_AFTER] - 1]))
	to[PG_AFTER]--;
      else if (!pg_is_dead_code (change, last))
	break;
    }
  cuts->has_body
    = to[PG_BEFORE] > from[PG_BEFORE] || to[PG_AFTER] > from[PG_AFTER];
  /* The last statement may choose the edge.  */
  cuts->reaches_end
    = cuts->has_body
      && (to[PG_BEFORE] == before->n_stmts || to[PG_AFTER] == after->n_stmts);
}

static void
note_arrivals_and_departures (const struct pg_change *change, unsigned b)
{
  const struct pg_block *before = &change->functions[PG_BEFORE]->blocks[b];
  const struct pg_block *after = &change->functions[PG_AFTER]->blocks[b];
  struct pg_cuts *cuts = &change->cuts[b];
  for (unsigned i = cuts->from[PG_AFTER]; i < cuts->to[PG_AFTER]; i++)
    cuts->body_grew |= change->old_block_of[after->stmts[i].id] != b
		       && !after->stmts[i].is_edited;
  for (unsigned i = cuts->from[PG_BEFORE]; i < cuts->to[PG_BEFORE]; i++)
    {
      const struct pg_stmt *stmt = &before->stmts[i];
      if (change->new_block_of[stmt->id] == b || stmt->is_edited
	  || pg_is_dead_code (change, stmt))
	continue;
      cuts->body_shrank = true;
      /* The store may be the one that is now in the top.  */
      if (stmt->memory_out && cuts->top_length[PG_AFTER])
	cuts->joins_top = cuts->reaches_end = true;
    }
}

static bool
has_same_succs (const struct pg_change *change, unsigned b)
{
  const struct pg_block *before = &change->functions[PG_BEFORE]->blocks[b];
  const struct pg_block *after = &change->functions[PG_AFTER]->blocks[b];
  if (before->n_succs != after->n_succs)
    return false;
  for (unsigned i = 0; i < before->n_succs; i++)
    {
      const struct pg_edge *old = before->succs[i], *edge = after->succs[i];
      if (edge->target != old->target)
	edge = pg_find_edge (change->functions[PG_AFTER], b, old->target);
      if (!edge || edge->kind != old->kind || edge->is_dead != old->is_dead)
	return false;
    }
  return true;
}

static void
compare_phi (const struct pg_change *change, unsigned b,
	     const struct pg_phi *phi)
{
  const struct pg_function *before = change->functions[PG_BEFORE];
  const struct pg_function *after = change->functions[PG_AFTER];
  const struct pg_phi *old_phi = pg_defining_phi (before, phi->result);
  struct pg_cuts *cuts = &change->cuts[b];
  cuts->has_top |= after->names[phi->result].has_new_facts;
  if (!old_phi || before->names[phi->result].definition.block != b)
    {
      cuts->has_top = cuts->top_grew = true;
      return;
    }
  const struct pg_block *block = &after->blocks[b];
  for (unsigned i = 0; i < block->n_preds; i++)
    {
      unsigned source = block->preds[i]->source;
      const struct pg_edge *old = pg_find_edge (before, source, b);
      if (old
	  && (i >= phi->n_arguments || old->index >= old_phi->n_arguments
	      || !pg_same_argument (phi->arguments[i],
				    old_phi->arguments[old->index])))
	change->cuts[source].edges_changed = true;
    }
}

/* A block that the pass left alone shares its statements between the sides.
   They need no comparing unless it HAS_NEW_FACTS.  */

static void
cut_block (const struct pg_change *change, unsigned b, bool has_new_facts)
{
  const struct pg_function *after = change->functions[PG_AFTER];
  const struct pg_block *block = &after->blocks[b];
  struct pg_cuts *cuts = &change->cuts[b];
  if (!block->exists || !change->functions[PG_BEFORE]->blocks[b].exists)
    {
      cuts->joins_top = cuts->edges_changed
	= block->exists != change->functions[PG_BEFORE]->blocks[b].exists;
      return;
    }
  cuts->top_length[PG_AFTER] = measure_top (change, b);
  cuts->has_top = cuts->top_grew = cuts->top_length[PG_AFTER] != 0;
  for (unsigned i = 0; i < block->n_phis; i++)
    if (!after->names[block->phis[i].result].is_virtual)
      compare_phi (change, b, &block->phis[i]);
  cuts->edges_changed |= !has_same_succs (change, b);
  if (block->stmts == change->functions[PG_BEFORE]->blocks[b].stmts
      && !has_new_facts)
    for (unsigned side = 0; side < PG_SIDES; side++)
      cuts->from[side] = cuts->to[side] = pg_branch_index (block);
  else
    {
      find_body (change, b);
      note_arrivals_and_departures (change, b);
    }
}

void
pg_cut_after_top (const struct pg_change *change, unsigned b, unsigned length)
{
  const struct pg_stmt *old = change->functions[PG_BEFORE]->blocks[b].stmts;
  const struct pg_block *after = &change->functions[PG_AFTER]->blocks[b];
  struct pg_cuts *cuts = &change->cuts[b];
  unsigned *new_length = &cuts->top_length[PG_AFTER];
  for (unsigned i = 0; i < length; i++)
    {
      /* Pass what the pass put before the next statement that it kept.  */
      unsigned next = *new_length;
      while (next < after->n_stmts && after->stmts[next].former_id == PG_NONE)
	next++;
      if (next < after->n_stmts && after->stmts[next].former_id == old[i].id)
	*new_length = next + 1;
    }
  cuts->top_length[PG_BEFORE] = length;
  cuts->has_top |= length != 0;
  find_body (change, b);
}

void
pg_cut_blocks (struct pg_change *change)
{
  const struct pg_function *after = change->functions[PG_AFTER];
  bool *has_new_facts = PG_NEW (change->arena, bool, after->n_blocks);
  for (unsigned name = 1; name < after->n_names; name++)
    if (after->names[name].has_new_facts && pg_is_defined (after, name))
      has_new_facts[after->names[name].definition.block] = true;
  change->cuts = PG_NEW (change->arena, struct pg_cuts, after->n_blocks);
  for (unsigned b = 0; b < after->n_blocks; b++)
    cut_block (change, b, has_new_facts[b]);
}
