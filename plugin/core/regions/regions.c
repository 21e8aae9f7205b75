/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Groups the changed tops and bodies into regions.  Two are in one region if
   an edge joins them, or a definition moved from one to the other.  */

#include "core/regions/regions.h"

#include "core/base/union-find.h"
#include "core/regions/cuts.h"
#include "core/regions/stretches.h"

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

static void
make_whole (struct pg_cuts *cuts)
{
  cuts->joins_top = cuts->reaches_end = true;
}

static unsigned
part_at (const struct pg_change *change, enum pg_side side,
	 struct pg_position at)
{
  bool is_top
    = at.is_phi || at.index < change->cuts[at.block].top_length[side];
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
      if ((old_part == new_part && old.is_phi == new.is_phi)
	  || (!new.is_phi &&pg_is_sunk (change,
					pg_defining_stmt (after, name))))
	continue;
      unite (grouping, old_part, new_part);
      if (old_part != new_part && old.block == new.block)
	{
	  change->cuts[old.block].joins_top = true;
	  change->cuts[old.block].reaches_end |= !change->is_by_statement;
	}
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

static void
apply_extension (const struct pg_change *change,
		 const struct pg_extension *extension)
{
  struct pg_cuts *cuts = &change->cuts[extension->block];
  cuts->joins_top |= extension->joins_top;
  cuts->reaches_end |= extension->reaches_end;
  if (extension->joins_top && !cuts->has_body)
    {
      cuts->has_body = true;
      memcpy (cuts->to, cuts->top_length, sizeof cuts->to);
    }
  for (unsigned side = 0; extension->last && side < PG_SIDES; side++)
    {
      const struct pg_block *block
	= &change->functions[side]->blocks[extension->block];
      for (unsigned i = cuts->to[side]; i < block->n_stmts; i++)
	if (block->stmts[i].id == extension->last->id)
	  cuts->to[side] = i + 1;
      cuts->reaches_end
	|= cuts->to[side] == block->n_stmts && !pg_falls_through (block);
    }
}

/* Make the flags and the bounds of block B agree.  */

static void
settle_cuts (const struct grouping *grouping, unsigned b)
{
  struct pg_cuts *cuts = &grouping->change->cuts[b];
  if (cuts->joins_top)
    {
      unite (grouping, top_of (b), body_of (b));
      memcpy (cuts->from, cuts->top_length, sizeof cuts->from);
    }
  cuts->reaches_end |= cuts->edges_changed;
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

static void
assign_stretch (struct pg_change *change, struct pg_stretch *stretch)
{
  stretch->region = change->regions.length;
  PG_PUSH (change->arena, change->regions,
	   (struct pg_region){
	     { &stretch->block, 1, 1 }, stretch, .culprit = PG_NONE });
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
      change->cuts[rewrite->block].joins_top
	|= hands_on_own_top (change, rewrite->block);
      for (unsigned i = 0; i < rewrite->shape.n_arms; i++)
	make_whole (&change->cuts[rewrite->shape.arms[i]]);
    }
  PG_FOR_EACH (extension, attribution->extensions)
    apply_extension (change, extension);
  follow_definitions (&grouping);
  for (unsigned b = 0; b < n_blocks; b++)
    settle_cuts (&grouping, b);
  for (unsigned b = 0; b < n_blocks; b++)
    if (change->cuts[b].reaches_end)
      follow_edges (&grouping, b);
  if (change->is_by_statement)
    pg_split_bodies (change);

  unsigned *region_of = PG_NEW (change->arena, unsigned, top_of (n_blocks));
  for (unsigned b = 0; b < n_blocks; b++)
    {
      struct pg_cuts *cuts = &change->cuts[b];
      cuts->top_region = cuts->has_top
			   ? assign_region (&grouping, top_of (b), region_of)
			   : PG_NONE;
      PG_FOR_EACH (stretch, cuts->stretches)
	assign_stretch (change, stretch);
      cuts->body_region = cuts->has_body
			    ? assign_region (&grouping, body_of (b), region_of)
			    : PG_NONE;
    }
  PG_FOR_EACH (rewrite, attribution->rewrites)
    PG_PUSH (
      change->arena,
      change->regions.at[change->cuts[rewrite->block].body_region].rewrites,
      *rewrite);
}
