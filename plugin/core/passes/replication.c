/* SPDX-License-Identifier: GPL-3.0-or-later */
/* From GCC 17, phiopt copies a test of a PHI to where its argument is made:

     if (c) t = a < b;              if (c) { t = a < b; if (t) goto yes; }
     else t = 0;            =>      else { t = 0; if (t) goto yes; }
     if (t) goto yes;  */

#include "core/passes/replication.h"

#include "core/passes/statements.h"

/* If block B is such a copy, the old edge to its original; else null.  */

static const struct pg_edge *
find_diverted_edge (const struct pg_change *change, unsigned b)
{
  const struct pg_function *before = change->functions[PG_BEFORE];
  const struct pg_function *after = change->functions[PG_AFTER];
  const struct pg_block *copy = &after->blocks[b];
  if (before->blocks[b].exists || !copy->is_conditional || copy->n_preds != 1)
    return NULL;
  const struct pg_block *source = &before->blocks[copy->preds[0]->source];
  for (unsigned i = 0; i < source->n_succs; i++)
    {
      const struct pg_edge *edge = source->succs[i];
      /* A rewrite of the source itself may have removed an arm.  */
      const struct pg_block *next = &before->blocks[edge->target];
      if (!next->is_conditional && next->n_succs == 1
	  && !after->blocks[edge->target].exists)
	edge = next->succs[0];
      if (before->blocks[edge->target].is_conditional
	  && before->blocks[edge->target].n_phis
	  && !pg_find_edge (after, copy->preds[0]->source, edge->target))
	return edge;
    }
  return NULL;
}

pg_edge_list
pg_set_aside_copies (const struct pg_change *change)
{
  pg_edge_list diverted = { 0 };
  for (unsigned b = 0; b < change->functions[PG_AFTER]->n_blocks; b++)
    {
      const struct pg_edge *edge = find_diverted_edge (change, b);
      if (!edge)
	continue;
      PG_PUSH (change->arena, diverted, edge);
      change->cuts[edge->source].edges_changed = false;
    }
  return diverted;
}

/* If block B uses NAME, and that is defined in a block that IS_COPIED, it may
   now use a PHI of the original and the copy.  Take in all between.  */

static void
follow_use (const struct pg_change *change, struct pg_attribution *found,
	    const bool *is_copied, unsigned b, unsigned name)
{
  const struct pg_name *old = &change->functions[PG_BEFORE]->names[name];
  unsigned original = name ? old->definition.block : PG_NONE;
  if (original == PG_NONE || original == b || !is_copied[original]
      || old->is_virtual)
    return;
  pg_take_ways (change, found, original, b);
  pg_take_whole (change, found, b);
}

static void
follow_uses (const struct pg_change *change, struct pg_attribution *found,
	     const bool *is_copied, unsigned b)
{
  const struct pg_block *blocks = change->functions[PG_BEFORE]->blocks;
  for (unsigned i = 0; i < blocks[b].n_stmts; i++)
    {
      const struct pg_stmt *stmt = &blocks[b].stmts[i];
      for (unsigned u = 0; stmt->is_edited && u < stmt->n_uses; u++)
	follow_use (change, found, is_copied, b, stmt->uses[u]);
    }
  for (unsigned s = 0; change->cuts[b].edges_changed && s < blocks[b].n_succs;
       s++)
    {
      const struct pg_edge *edge = blocks[b].succs[s];
      const struct pg_block *join = &blocks[edge->target];
      for (unsigned p = 0; p < join->n_phis; p++)
	follow_use (change, found, is_copied, b,
		    join->phis[p].arguments[edge->index].name);
    }
}

void
pg_attribute_copies (const struct pg_change *change,
		     const pg_edge_list *diverted,
		     struct pg_attribution *found)
{
  if (!diverted->length)
    return;
  const struct pg_function *before = change->functions[PG_BEFORE];
  bool *is_copied = PG_NEW (change->arena, bool, before->n_blocks);
  PG_FOR_EACH (edge, *diverted)
    {
      change->cuts[(*edge)->source].edges_changed = true;
      is_copied[(*edge)->target] = true;
    }
  bool *has_rewrite = PG_NEW (change->arena, bool, before->n_blocks);
  PG_FOR_EACH (rewrite, found->rewrites)
    {
      has_rewrite[rewrite->block] = true;
      /* With a copy in each predecessor, the original is gone.  */
      if (is_copied[rewrite->block]
	  && !change->functions[PG_AFTER]->blocks[rewrite->block].exists)
	rewrite->kind = PG_REPLICATION;
    }
  for (unsigned b = 0; b < before->n_blocks; b++)
    {
      follow_uses (change, found, is_copied, b);
      if (is_copied[b])
	pg_take_whole (change, found, b);
      if (is_copied[b] && !has_rewrite[b])
	PG_PUSH (change->arena, found->rewrites,
		 (struct pg_rewrite){ b, pg_classify (before, b, NULL),
				      .kind = PG_REPLICATION });
    }
}
