/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A region must hand on each name that both sides define in it, and that is
   used outside it.  Here that is x_3; t_1 may have any value in the new code.

     t_1 = a_2 + 1;		t_1 = a_2 + b_4;
     x_3 = t_1 + b_4;	=>	x_3 = t_1 + 1;
     ...			...
     use (x_3);			use (x_3);  */

#include "core/diff/change.h"

/* The side whose definition of NAME runs later.  */

static enum pg_side
later_side (const struct pg_change *change, unsigned name)
{
  return pg_moves_along_dominators (change, PG_BEFORE, name) ? PG_AFTER
							     : PG_BEFORE;
}

/* The region where the sides come to agree on NAME, or PG_NONE.  */

static unsigned
defining_region (const struct pg_change *change, unsigned name)
{
  enum pg_side side = later_side (change, name);
  return pg_region_at (change, side,
		       change->functions[side]->names[name].definition);
}

static bool
is_on_both_sides (const struct pg_change *change, unsigned name)
{
  return pg_is_defined (change->functions[PG_BEFORE], name)
	 && pg_is_defined (change->functions[PG_AFTER], name);
}

bool
pg_is_handed_on (const struct pg_change *change, unsigned name)
{
  return change->is_exported[name]
	 || (is_on_both_sides (change, name)
	     && defining_region (change, name) == PG_NONE);
}

/* Export NAME unless it is defined in the region USER.  */

static void
export_to (struct pg_change *change, unsigned name, unsigned user)
{
  if (change->is_exported[name] || !is_on_both_sides (change, name))
    return;
  unsigned region = defining_region (change, name);
  if (region == PG_NONE
      || (region == user && later_side (change, name) == PG_BEFORE))
    return;
  change->is_exported[name] = true;
  PG_PUSH (change->arena, change->regions.at[region].exports, name);
}

void
pg_export_if_own (struct pg_change *change, unsigned name, unsigned region)
{
  if (is_on_both_sides (change, name)
      && defining_region (change, name) == region
      && later_side (change, name) == PG_BEFORE)
    export_to (change, name, PG_NONE);
}

/* Whether NAME is defined in a block that has some part in a region.  */

static bool
may_be_in_region (const struct pg_change *change, unsigned name)
{
  for (unsigned side = 0; side < PG_SIDES; side++)
    {
      unsigned b = change->functions[side]->names[name].definition.block;
      if (b != PG_NONE
	  && (change->cuts[b].has_top || change->cuts[b].has_body))
	return true;
    }
  return false;
}

static void
note_use (struct pg_change *change, unsigned name, struct pg_position at,
	  const struct pg_edge *edge)
{
  struct pg_use *use = PG_RESERVE (change->arena, struct pg_use, 1);
  *use = (struct pg_use){ at, edge, change->uses[name] };
  change->uses[name] = use;
  if (!change->is_exported[name] && may_be_in_region (change, name))
    export_to (change, name,
	       edge ? pg_region_of_edge (change, edge)
		    : pg_region_at (change, PG_BEFORE, at));
}

static void
note_old_uses (struct pg_change *change, unsigned b)
{
  const struct pg_function *before = change->functions[PG_BEFORE];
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

/* A statement that was rewritten may use a name that only dead code used.  */

static void
note_new_uses (struct pg_change *change, unsigned b)
{
  const struct pg_block *block = &change->functions[PG_AFTER]->blocks[b];
  for (unsigned i = 0; i < block->n_stmts; i++)
    if (pg_is_changed (change, b, &block->stmts[i]))
      for (unsigned u = 0; u < block->stmts[i].n_uses; u++)
	export_to (change, block->stmts[i].uses[u],
		   pg_region_at (change, PG_AFTER,
				 (struct pg_position){ b, i, false }));
}

void
pg_find_exports (struct pg_change *change)
{
  const struct pg_function *before = change->functions[PG_BEFORE];
  change->uses
    = PG_NEW (change->arena, const struct pg_use *, before->n_names);
  change->is_exported = PG_NEW (change->arena, bool, before->n_names);
  for (unsigned b = before->n_blocks; b-- > 0;)
    {
      note_old_uses (change, b);
      if (change->is_by_statement && change->cuts[b].has_body)
	note_new_uses (change, b);
    }
}
