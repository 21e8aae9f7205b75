/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Groups the changed tops and bodies into regions.  Two are in one region if
   an edge joins them, or a definition moved from one to the other.  */

#include "core/diff/regions.h"

#include "core/base/union-find.h"

/* Block B has the parts 2 * B and 2 * B + 1.  */
struct grouping
{
  struct pg_change *change;
  struct pg_partition parts;
};

static unsigned
top_of (unsigned block)
{
  return 2 * block;
}

static unsigned
body_of (unsigned block)
{
  return 2 * block + 1;
}

static void
include (const struct grouping *grouping, unsigned part)
{
  struct pg_cuts *cuts = &grouping->change->cuts[part / 2];
  *(part == top_of (part / 2) ? &cuts->has_top : &cuts->has_body) = true;
}

static void
unite (const struct grouping *grouping, unsigned a, unsigned b)
{
  include (grouping, a);
  include (grouping, b);
  pg_unite (grouping->parts, a, b);
}

static unsigned
part_at (const struct pg_change *change, enum pg_side side,
	 struct pg_position at)
{
  bool is_top
    = at.is_phi
      || (side == PG_AFTER && at.index < change->cuts[at.block].top_length);
  return is_top ? top_of (at.block) : body_of (at.block);
}

static void
follow_definitions (const struct grouping *grouping)
{
  const struct pg_change *change = grouping->change;
  const struct pg_function *before = change->functions[PG_BEFORE];
  const struct pg_function *after = change->functions[PG_AFTER];
  for (unsigned name = 1; name < before->n_names; name++)
    {
      struct pg_position old = before->names[name].definition;
      struct pg_position new = after->names[name].definition;
      if (old.block == PG_NONE || new.block == PG_NONE
	  || before->names[name].is_virtual)
	continue;
      unsigned old_part = part_at (change, PG_BEFORE, old);
      unsigned new_part = part_at (change, PG_AFTER, new);
      if (old_part == new_part && old.is_phi == new.is_phi)
	continue;
      unite (grouping, old_part, new_part);
      if (old_part != new_part && old.block == new.block)
	change->cuts[old.block].is_whole = true;
    }
}

/* Whether block B now gives a PHI a name from its own top that has new facts.
   GCC copies those from the PHI, so they belong with the rewrite of B's
   branch.  */

static bool
hands_on_own_top (const struct pg_change *change, unsigned b)
{
  const struct pg_function *after = change->functions[PG_AFTER];
  const struct pg_block *block = &after->blocks[b];
  for (unsigned s = 0; change->cuts[b].has_top && s < block->n_succs; s++)
    {
      const struct pg_edge *edge = block->succs[s];
      /* The way to the join may lead through an empty arm.  */
      if (!after->blocks[edge->target].n_phis
	  && after->blocks[edge->target].n_succs == 1)
	edge = after->blocks[edge->target].succs[0];
      const struct pg_block *join = &after->blocks[edge->target];
      for (unsigned p = 0; p < join->n_phis; p++)
	{
	  const struct pg_phi *phi = &join->phis[p];
	  const struct pg_name *name
	    = &after->names[edge->index < phi->n_arguments
			      ? phi->arguments[edge->index].name
			      : 0];
	  if (name->has_new_facts && name->definition.block == b
	      && part_at (change, PG_AFTER, name->definition) == top_of (b))
	    return true;
	}
    }
  return false;
}

/* Make the flags and the bounds of block B agree.  */

static void
settle_cuts (const struct grouping *grouping, unsigned b)
{
  struct pg_cuts *cuts = &grouping->change->cuts[b];
  if (cuts->is_whole)
    {
      unite (grouping, top_of (b), body_of (b));
      cuts->from[PG_BEFORE] = 0;
      cuts->from[PG_AFTER] = cuts->top_length;
    }
  cuts->reaches_end |= cuts->is_whole || cuts->edges_changed;
  cuts->has_body |= cuts->reaches_end;
  for (unsigned side = 0; side < PG_SIDES && cuts->reaches_end; side++)
    cuts->to[side] = grouping->change->functions[side]->blocks[b].n_stmts;
}

static void
follow_edges (const struct grouping *grouping, unsigned b)
{
  const struct pg_change *change = grouping->change;
  for (unsigned side = 0; side < PG_SIDES; side++)
    {
      const struct pg_block *block = &change->functions[side]->blocks[b];
      for (unsigned i = 0; i < block->n_succs; i++)
	if (change->cuts[block->succs[i]->target].has_top)
	  unite (grouping, body_of (b), top_of (block->succs[i]->target));
    }
}

/* Put PART into the region of its group, and return that.  REGION_OF holds
   for each root its region plus one.  */

static unsigned
assign_region (const struct grouping *grouping, unsigned part,
	       unsigned *region_of)
{
  struct pg_change *change = grouping->change;
  unsigned *number = &region_of[pg_class_of (grouping->parts, part)];
  if (!*number)
    {
      PG_PUSH (change->arena, change->regions,
	       (struct pg_region){ .culprit = PG_NONE });
      *number = change->regions.length;
    }
  pg_numbers *blocks = &change->regions.at[*number - 1].blocks;
  if (!blocks->length || blocks->at[blocks->length - 1] != part / 2)
    PG_PUSH (change->arena, *blocks, part / 2);
  return *number - 1;
}

unsigned
pg_region_at (const struct pg_change *change, enum pg_side side,
	      struct pg_position at)
{
  const struct pg_cuts *cuts = &change->cuts[at.block];
  if (part_at (change, side, at) == top_of (at.block))
    return cuts->top_region;
  return at.index >= cuts->from[side] && at.index < cuts->to[side]
	   ? cuts->body_region
	   : PG_NONE;
}

unsigned
pg_region_of_edge (const struct pg_change *change, const struct pg_edge *edge)
{
  const struct pg_cuts *cuts = &change->cuts[edge->source];
  return cuts->reaches_end ? cuts->body_region : PG_NONE;
}

static void
note_use (struct pg_change *change, unsigned name, struct pg_position at,
	  const struct pg_edge *edge)
{
  const struct pg_name *info = &change->functions[PG_BEFORE]->names[name];
  struct pg_use *use = PG_RESERVE (change->arena, struct pg_use, 1);
  *use = (struct pg_use){ at, edge, change->uses[name] };
  change->uses[name] = use;

  if (info->definition.block == PG_NONE || change->is_exported[name])
    return;
  unsigned home = pg_region_at (change, PG_BEFORE, info->definition);
  if (home == PG_NONE || !pg_is_defined (change->functions[PG_AFTER], name)
      || home
	   == (edge ? pg_region_of_edge (change, edge)
		    : pg_region_at (change, PG_BEFORE, at)))
    return;
  change->is_exported[name] = true;
  PG_PUSH (change->arena, change->regions.at[home].exports, name);
}

static void
find_uses (struct pg_change *change)
{
  const struct pg_function *before = change->functions[PG_BEFORE];
  change->uses
    = PG_NEW (change->arena, const struct pg_use *, before->n_names);
  change->is_exported = PG_NEW (change->arena, bool, before->n_names);
  for (unsigned b = before->n_blocks; b-- > 0;)
    {
      const struct pg_block *block = &before->blocks[b];
      for (unsigned p = 0; p < block->n_phis; p++)
	{
	  const struct pg_phi *phi = &block->phis[p];
	  if (before->names[phi->result].is_virtual)
	    continue;
	  for (unsigned i = 0; i < phi->n_arguments && i < block->n_preds; i++)
	    if (phi->arguments[i].name)
	      note_use (change, phi->arguments[i].name,
			(struct pg_position){ b, p, true }, block->preds[i]);
	}
      for (unsigned i = block->n_stmts; i-- > 0;)
	for (unsigned u = 0; u < block->stmts[i].n_uses; u++)
	  note_use (change, block->stmts[i].uses[u],
		    (struct pg_position){ b, i, false }, NULL);
    }
}

void
pg_find_regions (struct pg_change *change,
		 const struct pg_attribution *attribution)
{
  unsigned n_blocks = change->functions[PG_BEFORE]->n_blocks;
  struct grouping grouping
    = { change, pg_new_partition (change->arena, top_of (n_blocks)) };
  PG_FOR_EACH (link, attribution->links)
    unite (&grouping, body_of (link->first), body_of (link->second));
  PG_FOR_EACH (rewrite, attribution->rewrites)
    {
      change->cuts[rewrite->block].reaches_end = true;
      change->cuts[rewrite->block].is_whole
	|= hands_on_own_top (change, rewrite->block);
      for (unsigned i = 0; i < rewrite->shape.n_arms; i++)
	change->cuts[rewrite->shape.arms[i]].is_whole = true;
    }
  follow_definitions (&grouping);
  for (unsigned b = 0; b < n_blocks; b++)
    settle_cuts (&grouping, b);
  for (unsigned b = 0; b < n_blocks; b++)
    if (change->cuts[b].reaches_end)
      follow_edges (&grouping, b);

  unsigned *region_of = PG_NEW (change->arena, unsigned, top_of (n_blocks));
  for (unsigned b = 0; b < n_blocks; b++)
    {
      struct pg_cuts *cuts = &change->cuts[b];
      cuts->top_region = cuts->has_top
			   ? assign_region (&grouping, top_of (b), region_of)
			   : PG_NONE;
      cuts->body_region = cuts->has_body
			    ? assign_region (&grouping, body_of (b), region_of)
			    : PG_NONE;
    }
  PG_FOR_EACH (rewrite, attribution->rewrites)
    PG_PUSH (
      change->arena,
      change->regions.at[change->cuts[rewrite->block].body_region].rewrites,
      *rewrite);
  if (change->regions.length)
    find_uses (change);
}
