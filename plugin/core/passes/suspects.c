/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The suspects are the statements that the pass changed or moved, and the
   definitions that it folded into them and removed.  Here the fault shows in
   the store, but was made in the sum:

     q_3 = p_1 + n_2;
     *q_3 = 0;		=>	*r_4 = 0;  */

#include "core/passes/suspects.h"

#include "core/regions/cuts.h"

struct search
{
  struct pg_arena *arena;
  const struct pg_change *change;
  PG_VECTOR (const struct pg_stmt *) found;
  /* By statement id.  */
  bool *is_found;
};

/* STMT may be null.  */

static void
add (struct search *search, const struct pg_stmt *stmt)
{
  if (!stmt || search->is_found[stmt->id])
    return;
  search->is_found[stmt->id] = true;
  PG_PUSH (search->arena, search->found, stmt);
}

static void
add_if_removed (struct search *search, unsigned name)
{
  const struct pg_function *const *functions = search->change->functions;
  if (!pg_is_defined (functions[PG_AFTER], name))
    add (search, pg_defining_stmt (functions[PG_BEFORE], name));
}

/* A name gets its new facts from a copy of it that the pass propagates.  */

static void
add_copies_of (struct search *search, unsigned name)
{
  const struct pg_change *change = search->change;
  if (!change->uses || !change->functions[PG_AFTER]->names[name].has_new_facts)
    return;
  for (const struct pg_use *use = change->uses[name]; use; use = use->next)
    {
      const struct pg_block *block
	= &change->functions[PG_BEFORE]->blocks[use->position.block];
      if (!use->edge && block->stmts[use->position.index].n_defs)
	add_if_removed (search, block->stmts[use->position.index].defs[0]);
    }
}

/* Add what block B had in the place of the statements of region NUMBER.  */

static void
search_block (struct search *search, unsigned number, unsigned b)
{
  const struct pg_change *change = search->change;
  const struct pg_function *before = change->functions[PG_BEFORE];
  const struct pg_stretch *stretch = change->regions.at[number].stretch;
  for (unsigned side = 0; side < PG_SIDES; side++)
    {
      const struct pg_block *block = &change->functions[side]->blocks[b];
      unsigned end = stretch ? stretch->to[side] : block->n_stmts;
      for (unsigned i = stretch ? stretch->from[side] : 0; i < end; i++)
	{
	  const struct pg_stmt *stmt = &block->stmts[i];
	  if (pg_region_at (change, side, (struct pg_position){ b, i, false })
		!= number
	      || (!pg_is_changed (change, b, stmt)
		  && pg_is_untouched (change, stmt, stmt)))
	    continue;
	  if (side == PG_BEFORE && !pg_is_dead_code (change, stmt))
	    add (search, stmt);
	  for (unsigned d = 0; side == PG_AFTER && d < stmt->n_defs; d++)
	    {
	      add (search, pg_defining_stmt (before, stmt->defs[d]));
	      add_copies_of (search, stmt->defs[d]);
	    }
	}
    }
}

/* Add the removed definitions of the PHI arguments on EDGE.  */

static void
search_edge (struct search *search, const struct pg_edge *edge)
{
  const struct pg_block *join
    = &search->change->functions[PG_BEFORE]->blocks[edge->target];
  for (unsigned i = 0; i < join->n_phis; i++)
    add_if_removed (search, join->phis[i].arguments[edge->index].name);
}

pg_handles
pg_find_suspects (struct pg_arena *arena, const struct pg_change *change,
		  unsigned number)
{
  const struct pg_region *region = &change->regions.at[number];
  struct pg_arena scratch = { 0 };
  struct search search
    = { &scratch, change,
	.is_found = PG_NEW (&scratch, bool, change->n_stmt_ids) };
  PG_FOR_EACH (b, region->blocks)
    {
      const struct pg_block *block = &change->functions[PG_BEFORE]->blocks[*b];
      search_block (&search, number, *b);
      for (unsigned i = 0; i < block->n_phis; i++)
	if (change->cuts[*b].top_region == number)
	  add_copies_of (&search, block->phis[i].result);
      for (unsigned i = 0; i < block->n_succs; i++)
	if (change->cuts[*b].edges_changed
	    && pg_region_of_edge (change, block->succs[i]) == number)
	  search_edge (&search, block->succs[i]);
    }

  pg_handles handles = { 0 };
  for (unsigned n = 0; n < search.found.length; n++)
    {
      const struct pg_stmt *stmt = search.found.at[n];
      PG_PUSH (arena, handles, stmt->handle);
      for (unsigned i = 0; i < stmt->n_uses; i++)
	add_if_removed (&search, stmt->uses[i]);
    }
  pg_arena_clear (&scratch);
  return handles;
}
