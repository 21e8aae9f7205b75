/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Look-ups in the skeleton of a function.  */

#include "core/ir/function.h"

void
pg_find_definitions (const struct pg_function *fn)
{
  for (unsigned name = 0; name < fn->n_names; name++)
    fn->names[name].definition = (struct pg_position){ PG_NONE, 0, false };

  for (unsigned b = 0; b < fn->n_blocks; b++)
    {
      const struct pg_block *block = &fn->blocks[b];
      for (unsigned i = 0; i < block->n_phis; i++)
	fn->names[block->phis[i].result].definition
	  = (struct pg_position){ b, i, true };
      for (unsigned i = 0; i < block->n_stmts; i++)
	{
	  const struct pg_stmt *stmt = &block->stmts[i];
	  struct pg_position here = { b, i, false };
	  for (unsigned d = 0; d < stmt->n_defs; d++)
	    fn->names[stmt->defs[d]].definition = here;
	  fn->names[stmt->memory_out].definition = here;
	}
    }
  fn->names[0].definition.block = PG_NONE;
}

const struct pg_phi *
pg_defining_phi (const struct pg_function *fn, unsigned name)
{
  struct pg_position at = fn->names[name].definition;
  return at.block != PG_NONE && at.is_phi
	   ? &fn->blocks[at.block].phis[at.index]
	   : NULL;
}

const struct pg_stmt *
pg_defining_stmt (const struct pg_function *fn, unsigned name)
{
  struct pg_position at = fn->names[name].definition;
  return at.block != PG_NONE && !at.is_phi
	   ? &fn->blocks[at.block].stmts[at.index]
	   : NULL;
}

const struct pg_edge *
pg_find_edge (const struct pg_function *fn, unsigned source, unsigned target)
{
  const struct pg_block *from = &fn->blocks[source], *to = &fn->blocks[target];
  bool by_succs = from->n_succs <= to->n_preds;
  struct pg_edge **edges = by_succs ? from->succs : to->preds;
  for (unsigned i = 0; i < (by_succs ? from->n_succs : to->n_preds); i++)
    if (edges[i]->source == source && edges[i]->target == target)
      return edges[i];
  return NULL;
}
