/* SPDX-License-Identifier: GPL-3.0-or-later */
/* No copy can be put on an abnormal edge, so a PHI's result and its argument
   on such an edge must end up in one register.  Two names that are coalesced
   in this way must therefore never be live at once, as x_1 and x_2 are here.

     bb 2:  x_1(ab) = ...;
     bb 3:  x_2(ab) = x_1(ab) + 1;
	    f (x_1(ab));
     bb 4:  x_3(ab) = PHI <x_1(ab)(2), x_2(ab)(3)>  */

#include "core/ir/ssa.h"

#include "core/base/union-find.h"

struct liveness
{
  struct pg_arena *arena;
  const struct pg_function *fn;
  struct pg_partition coalesced;
  /* By block, the last name found live at its end.  */
  unsigned *live_out;
  pg_numbers pending;
  pg_violations *found;
};

static void
coalesce_names (struct liveness *live)
{
  const struct pg_function *fn = live->fn;
  for (unsigned b = 0; b < fn->n_blocks; b++)
    {
      const struct pg_block *block = &fn->blocks[b];
      for (unsigned p = 0; p < block->n_phis; p++)
	for (unsigned i = 0; i < block->n_preds; i++)
	  {
	    const struct pg_phi *phi = &block->phis[p];
	    if (block->preds[i]->kind == PG_EDGE_ABNORMAL
		&& i < phi->n_arguments && phi->arguments[i].name)
	      pg_unite (live->coalesced, phi->arguments[i].name, phi->result);
	  }
    }
}

/* NAME is live just after a definition of OTHER in BLOCK.  */

static void
note_definition (struct liveness *live, unsigned name, unsigned other,
		 unsigned block)
{
  struct pg_violation overlap
    = { PG_ABNORMAL_OVERLAP, name, other, block, PG_NONE };
  if (other != name
      && pg_class_of (live->coalesced, other)
	   == pg_class_of (live->coalesced, name))
    PG_PUSH (live->arena, *live->found, overlap);
}

static void
mark_live_out (struct liveness *live, unsigned name,
	       const struct pg_edge *edge)
{
  if (edge->is_dead || live->live_out[edge->source] == name)
    return;
  live->live_out[edge->source] = name;
  PG_PUSH (live->arena, live->pending, edge->source);
}

/* NAME is live before statement END of block B; follow it upwards.  */

static void
walk_up (struct liveness *live, unsigned name, unsigned b, unsigned end)
{
  const struct pg_block *block = &live->fn->blocks[b];
  struct pg_position def = live->fn->names[name].definition;
  for (unsigned i = end; i-- > 0;)
    {
      if (def.block == b && !def.is_phi && def.index == i)
	return;
      for (unsigned d = 0; d < block->stmts[i].n_defs; d++)
	note_definition (live, name, block->stmts[i].defs[d], b);
    }
  for (unsigned i = 0; i < block->n_phis; i++)
    note_definition (live, name, block->phis[i].result, b);
  for (unsigned i = 0; def.block != b && i < block->n_preds; i++)
    mark_live_out (live, name, block->preds[i]);
}

static void
walk_from_uses (struct liveness *live, unsigned name, unsigned b)
{
  const struct pg_block *block = &live->fn->blocks[b];
  for (unsigned p = 0; p < block->n_phis; p++)
    for (unsigned i = 0; i < block->n_preds; i++)
      if (i < block->phis[p].n_arguments
	  && block->phis[p].arguments[i].name == name)
	mark_live_out (live, name, block->preds[i]);
  for (unsigned i = block->n_stmts; i-- > 0;)
    for (unsigned u = 0; u < block->stmts[i].n_uses; u++)
      if (block->stmts[i].uses[u] == name)
	{
	  walk_up (live, name, b, i);
	  return;
	}
}

void
pg_check_overlaps (struct pg_arena *arena, const struct pg_function *fn,
		   const pg_numbers *suspects, pg_violations *found)
{
  if (!suspects->length)
    return;
  struct liveness live
    = { arena, fn, pg_new_partition (arena, fn->n_names),
	PG_NEW (arena, unsigned, fn->n_blocks), .found = found };
  coalesce_names (&live);
  bool *is_suspect = PG_NEW (arena, bool, fn->n_names);
  PG_FOR_EACH (name, *suspects)
    is_suspect[pg_class_of (live.coalesced, *name)] = true;

  for (unsigned name = 1; name < fn->n_names; name++)
    {
      /* An uninitialised value needs no register.  */
      if (!is_suspect[pg_class_of (live.coalesced, name)]
	  || fn->names[name].is_uninitialised)
	continue;
      for (unsigned b = 0; b < fn->n_blocks; b++)
	walk_from_uses (&live, name, b);
      while (live.pending.length)
	{
	  unsigned b = live.pending.at[--live.pending.length];
	  walk_up (&live, name, b, fn->blocks[b].n_stmts);
	}
    }
}
