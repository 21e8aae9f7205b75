/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds the branches that lead to the entry of a region, in the new code.  */

#include "core/prove/conditions.h"

enum
{
  /* How many definitions a condition may be away from the claim.  */
  CONDITION_DEPTH = 2
};

static bool
bears_on_claim (const struct pg_proof *proof, const struct pg_stmt *stmt,
		unsigned depth)
{
  for (unsigned i = 0; i < stmt->n_uses; i++)
    {
      const struct pg_stmt *def
	= pg_defining_stmt (proof->change->functions[PG_AFTER], stmt->uses[i]);
      if (proof->name_stamps[stmt->uses[i]] == proof->context_stamp
	  || (def && depth && !def->memory_in
	      && bears_on_claim (proof, def, depth - 1)))
	return true;
    }
  return false;
}

/* The one edge by which control first comes to block B, or null.  */

static const struct pg_edge *
only_way_in (const struct pg_change *change, unsigned b)
{
  const struct pg_dominators *dominators = &change->dominators[PG_AFTER];
  const struct pg_block *block = &change->functions[PG_AFTER]->blocks[b];
  const struct pg_edge *way = NULL;
  for (unsigned i = 0; i < block->n_preds; i++)
    {
      const struct pg_edge *edge = block->preds[i];
      if (!pg_is_live (dominators, edge)
	  || pg_dominates (dominators, b, edge->source))
	continue;
      if (way)
	return NULL;
      way = edge;
    }
  return way;
}

struct pg_way_in
pg_find_way_in (struct pg_proof *proof, unsigned limit)
{
  struct pg_way_in way = { 0 };
  if (proof->entry_edge)
    PG_PUSH (&proof->arena, way.edges, proof->entry_edge);
  unsigned b = proof->entry[PG_AFTER].block;
  for (unsigned i = 0; i < limit && b != PG_NONE; i++)
    {
      const struct pg_edge *edge = only_way_in (proof->change, b);
      if (edge)
	PG_PUSH (&proof->arena, way.edges, edge);
      b = proof->change->dominators[PG_AFTER].immediate[b];
    }
  way.is_whole = b == PG_NONE;
  return way;
}

bool
pg_edge_bears_on_claim (const struct pg_proof *proof,
			const struct pg_edge *edge)
{
  const struct pg_block *source
    = &proof->change->functions[PG_AFTER]->blocks[edge->source];
  if (source->n_succs < 2 || !source->n_stmts)
    return false;
  const struct pg_stmt *last = &source->stmts[source->n_stmts - 1];
  return !last->memory_in && bears_on_claim (proof, last, CONDITION_DEPTH);
}
