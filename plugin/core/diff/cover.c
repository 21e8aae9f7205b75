/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Accepts the cuts and regions that core/regions proposes.

   The prover shows that the two sides of each region behave alike.  That
   proves the change only if the sides are the same everywhere else, and if
   each region has a form that the prover follows all of.  So this file visits
   each block, statement, edge, PHI argument and name, and accepts it only by a
   rule.  It believes nothing that the search has noted.

   Virtual operands are left to the SSA check, and what is recorded about loops
   and default definitions to core/guard/check.c.  */

#include "core/diff/change.h"

static const struct pg_block *
block_on (const struct pg_change *change, enum pg_side side, unsigned b)
{
  return &change->functions[side]->blocks[b];
}

/* Statements outside the regions are the same, in the same order, but for old
   ones that are dead.  These are those of block B from FROM up to TO.

     a_1 = *p_2;		a_1 = *p_2;
     t_3 = a_1 + 1;	=>
     f (a_1);			f (a_1);  */

static bool
is_same_code (const struct pg_change *change, unsigned b,
	      const unsigned from[PG_SIDES], const unsigned to[PG_SIDES])
{
  const struct pg_stmt *old = block_on (change, PG_BEFORE, b)->stmts;
  const struct pg_stmt *new = block_on (change, PG_AFTER, b)->stmts;
  if (old == new &&from[PG_BEFORE] == from[PG_AFTER])
    return to[PG_BEFORE] == to[PG_AFTER];
  unsigned next = from[PG_AFTER];
  for (unsigned i = from[PG_BEFORE]; i < to[PG_BEFORE]; i++)
    if (next < to[PG_AFTER] && old[i].id == new[next].id)
      next++;
    else if (!pg_is_dead_code (change, &old[i]))
      return false;
  return next == to[PG_AFTER];
}

/* The statements of block B are accepted up to DONE.  Move that on to TO,
   given that a region holds those from FROM.  The branch comes last in a body,
   and nowhere else.  */

static bool
pass_part (const struct pg_change *change, unsigned b, unsigned done[PG_SIDES],
	   const unsigned from[PG_SIDES], const unsigned to[PG_SIDES])
{
  for (unsigned side = 0; side < PG_SIDES; side++)
    {
      const struct pg_block *block = block_on (change, side, b);
      if (done[side] > from[side] || from[side] > pg_branch_index (block)
	  || from[side] > to[side] || to[side] > block->n_stmts)
	return false;
    }
  bool is_same = is_same_code (change, b, done, from);
  memcpy (done, to, PG_SIDES * sizeof *done);
  return is_same;
}

/* Whether PHI arguments are the same on OLD and NEW, two versions of an edge.
   A PHI that is not in its old block is left to covers_name.  */

static bool
has_same_arguments (const struct pg_change *change, const struct pg_edge *old,
		    const struct pg_edge *new)
{
  const struct pg_function *before = change->functions[PG_BEFORE];
  const struct pg_block *join = block_on (change, PG_AFTER, new->target);
  if (join->phis == before->blocks[old->target].phis
      && old->index == new->index)
    return true;
  for (const struct pg_phi *phi = join->phis; phi < join->phis + join->n_phis;
       phi++)
    {
      const struct pg_name *name = &before->names[phi->result];
      if (change->functions[PG_AFTER]->names[phi->result].is_virtual
	  || name->definition.block != old->target || !name->definition.is_phi)
	continue;
      const struct pg_phi *old_phi = pg_defining_phi (before, phi->result);
      if (old->index >= old_phi->n_arguments || new->index >= phi->n_arguments
	  || !pg_same_argument (old_phi->arguments[old->index],
				phi->arguments[new->index]))
	return false;
    }
  return true;
}

/* Edges outside the regions are the same, with the same PHI arguments.  So is
   the statement that chooses among them, which is then after DONE.  */

static bool
has_same_exits (const struct pg_change *change, unsigned b,
		const unsigned done[PG_SIDES])
{
  const struct pg_block *old = block_on (change, PG_BEFORE, b);
  const struct pg_block *new = block_on (change, PG_AFTER, b);
  if (old->exists != new->exists || old->n_succs != new->n_succs)
    return false;
  for (unsigned i = 0; i < new->n_succs; i++)
    {
      const struct pg_edge *edge = new->succs[i], *twin = old->succs[i];
      if (twin->target != edge->target)
	twin = pg_find_edge (change->functions[PG_BEFORE], b, edge->target);
      if (!twin || twin->kind != edge->kind || twin->is_dead != edge->is_dead
	  || !has_same_arguments (change, twin, edge))
	return false;
    }
  return (done[PG_BEFORE] < old->n_stmts && done[PG_AFTER] < new->n_stmts)
	 || (!old->n_stmts && !new->n_stmts)
	 || (pg_falls_through (old) && pg_falls_through (new));
}

/* A body that holds the edges of block B holds its last statements too.  It is
   in one region with any top that those edges lead to.  */

static bool
covers_exits (const struct pg_change *change, unsigned b)
{
  const struct pg_cuts *cuts = &change->cuts[b];
  for (unsigned side = 0; side < PG_SIDES; side++)
    {
      const struct pg_block *block = block_on (change, side, b);
      if (cuts->to[side] != block->n_stmts
	  || (!block->exists && !cuts->joins_top))
	return false;
      for (unsigned i = 0; i < block->n_succs; i++)
	{
	  unsigned next = change->cuts[block->succs[i]->target].top_region;
	  if (next != PG_NONE && next != cuts->body_region)
	    return false;
	}
    }
  return true;
}

/* Whether the flags of CUTS agree with its regions.  A body that joins the top
   starts just after it, in the same region.  */

static bool
is_well_formed (const struct pg_cuts *cuts)
{
  if (cuts->has_top != (cuts->top_region != PG_NONE)
      || cuts->has_body != (cuts->body_region != PG_NONE)
      || (!cuts->has_top
	  && (cuts->top_length[PG_BEFORE] || cuts->top_length[PG_AFTER])))
    return false;
  if (!cuts->has_body)
    return !cuts->reaches_end && !cuts->joins_top && !cuts->stretches.length;
  return !cuts->joins_top
	 || (cuts->top_region == cuts->body_region
	     && !memcmp (cuts->from, cuts->top_length, sizeof cuts->from));
}

static bool
covers_block (const struct pg_change *change, unsigned b)
{
  const struct pg_cuts *cuts = &change->cuts[b];
  unsigned done[PG_SIDES]
    = { cuts->top_length[PG_BEFORE], cuts->top_length[PG_AFTER] };
  const unsigned ends[PG_SIDES] = { block_on (change, PG_BEFORE, b)->n_stmts,
				    block_on (change, PG_AFTER, b)->n_stmts };
  if (!is_well_formed (cuts))
    return false;
  PG_FOR_EACH (stretch, cuts->stretches)
    if (stretch->block != b || stretch->region >= change->regions.length
	|| change->regions.at[stretch->region].stretch != stretch
	|| !pass_part (change, b, done, stretch->from, stretch->to))
      return false;
  if (cuts->has_body && !pass_part (change, b, done, cuts->from, cuts->to))
    return false;
  if (cuts->reaches_end)
    return covers_exits (change, b);
  return done[PG_BEFORE] <= ends[PG_BEFORE] && done[PG_AFTER] <= ends[PG_AFTER]
	 && is_same_code (change, b, done, ends)
	 && has_same_exits (change, b, done);
}

/* A name that is defined outside the regions is defined where it was, and has
   no new facts.  One that a region defines is new, or was defined in that
   region, or is sunk.  Here the top of bb 4 must be in the region of bb 2.

     bb 2:  if (a_1 < b_2) ...		bb 2:  x_3 = MIN_EXPR <a_1, b_2>;
     bb 4:  x_3 = PHI <a_1, b_2>    =>	bb 4:  */

static bool
covers_name (const struct pg_change *change, unsigned name)
{
  const struct pg_function *after = change->functions[PG_AFTER];
  const struct pg_position *new = &after->names[name].definition;
  const struct pg_position *old
    = &change->functions[PG_BEFORE]->names[name].definition;
  if (new->block == PG_NONE || after->names[name].is_virtual)
    return true;
  const struct pg_cuts *cuts = &change->cuts[new->block];
  unsigned region = cuts->has_top || cuts->has_body
		      ? pg_region_at (change, PG_AFTER, *new)
		      : PG_NONE;
  if (region == PG_NONE)
    return old->block == new->block && old->is_phi == new->is_phi
	   && !after->names[name].has_new_facts;
  return old->block == PG_NONE
	 || pg_region_at (change, PG_BEFORE, *old) == region
	 || (!new->is_phi &&pg_is_sunk (change,
					pg_defining_stmt (after, name)));
}

/* The prover finds tops and bodies by the blocks that their regions list, in
   ascending order.  Return how many it finds.  */

static unsigned
count_listed_parts (const struct pg_change *change)
{
  unsigned count = 0;
  for (unsigned i = 0; i < change->regions.length; i++)
    {
      unsigned least = 0;
      PG_FOR_EACH (b, change->regions.at[i].blocks)
	{
	  if (*b < least || *b >= change->functions[PG_AFTER]->n_blocks)
	    return PG_NONE;
	  least = *b + 1;
	  if (!change->regions.at[i].stretch)
	    count += (change->cuts[*b].top_region == i)
		     + (change->cuts[*b].body_region == i);
	}
    }
  return count;
}

bool
pg_regions_cover_change (const struct pg_change *change)
{
  const struct pg_function *after = change->functions[PG_AFTER];
  unsigned n_parts = 0;
  for (unsigned b = 0; b < after->n_blocks; b++)
    {
      if (!covers_block (change, b))
	return false;
      n_parts += change->cuts[b].has_top + change->cuts[b].has_body;
    }
  for (unsigned name = 1; name < after->n_names; name++)
    if (!covers_name (change, name))
      return false;
  return count_listed_parts (change) == n_parts;
}
