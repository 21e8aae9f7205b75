/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Most changes by a pass that works on statements put one in the place of
   another, perhaps after some new ones that compute its operands.  Each such
   stretch can be checked alone, at a cost that does not grow with its block.
 */

#include "core/regions/stretches.h"
#include "core/regions/cuts.h"

/* The two versions of a body, with their statements matched up.  */
struct alignment
{
  struct pg_change *change;
  unsigned b;
  const struct pg_block *blocks[PG_SIDES];
  /* By index, that of the counterpart on the other side, or PG_NONE.  */
  unsigned *partners[PG_SIDES];
  /* How far the split has got, and where it must stop.  */
  unsigned at[PG_SIDES], limit[PG_SIDES];
};

/* The index in the old block of what STMT, from the new one, stands for.  */

static unsigned
find_partner (const struct alignment *alignment, const struct pg_stmt *stmt)
{
  const struct pg_block *old = alignment->blocks[PG_BEFORE];
  /* The old statements of a block have consecutive ids, unless a load has been
     hoisted.  */
  if (old->n_stmts && stmt->former_id != PG_NONE
      && alignment->change->old_block_of[stmt->former_id] == alignment->b)
    {
      unsigned i = (stmt->former_id - old->stmts[0].id) % old->n_stmts;
      while (old->stmts[i].id != stmt->former_id)
	i = (i + 1) % old->n_stmts;
      return i;
    }
  struct pg_position def
    = alignment->change->functions[PG_BEFORE]
	->names[stmt->n_defs ? stmt->defs[0] : stmt->memory_out]
	.definition;
  return def.block == alignment->b && !def.is_phi ? def.index : PG_NONE;
}

static void
match_statements (struct alignment *alignment)
{
  for (unsigned side = 0; side < PG_SIDES; side++)
    {
      unsigned count = alignment->blocks[side]->n_stmts;
      alignment->partners[side]
	= PG_RESERVE (alignment->change->arena, unsigned, count);
      for (unsigned i = 0; i < count; i++)
	alignment->partners[side][i] = PG_NONE;
    }
  const struct pg_block *new = alignment->blocks[PG_AFTER];
  for (unsigned i = alignment->at[PG_AFTER]; i < new->n_stmts; i++)
    {
      unsigned partner = find_partner (alignment, &new->stmts[i]);
      alignment->partners[PG_AFTER][i] = partner;
      if (partner != PG_NONE)
	alignment->partners[PG_BEFORE][partner] = i;
    }
}

static const struct pg_stmt *
next_stmt (const struct alignment *alignment, enum pg_side side)
{
  return alignment->at[side] < alignment->limit[side]
	   ? &alignment->blocks[side]->stmts[alignment->at[side]]
	   : NULL;
}

static void
skip_unchanged (struct alignment *alignment)
{
  for (const struct pg_stmt *old; (old = next_stmt (alignment, PG_BEFORE));
       alignment->at[PG_BEFORE]++)
    {
      const struct pg_stmt *new = next_stmt (alignment, PG_AFTER);
      if (new &&pg_is_untouched (alignment->change, old, new))
	alignment->at[PG_AFTER]++;
      else if (!pg_is_dead_code (alignment->change, old))
	return;
    }
}

/* Whether the new statement STMT only computes a name that is new too.  */

static bool
is_auxiliary (const struct pg_change *change, const struct pg_stmt *stmt)
{
  const struct pg_meaning *meaning = pg_meaning_of (change, stmt);
  return meaning->kind == PG_ASSIGN && !meaning->may_throw && stmt->n_defs
	 && !pg_is_defined (change->functions[PG_BEFORE], stmt->defs[0]);
}

/* Pass statements up to one that changed, and on until each that was passed
   has had its partner passed too.  Return false if that cannot be done.  */

static bool
pass_one_change (struct alignment *alignment)
{
  const struct pg_change *change = alignment->change;
  unsigned *at = alignment->at, needed[PG_SIDES] = { 0 };
  for (bool has_change = false;;)
    {
      enum pg_side side
	= at[PG_BEFORE] < needed[PG_BEFORE] ? PG_BEFORE : PG_AFTER;
      if (has_change && at[side] >= needed[side])
	return true;
      const struct pg_stmt *stmt = next_stmt (alignment, side);
      if (!stmt)
	return false;
      unsigned partner = alignment->partners[side][at[side]++];
      if (partner != PG_NONE)
	{
	  if (partner >= needed[!side])
	    needed[!side] = partner + 1;
	  has_change
	    |= side == PG_AFTER
	       && !pg_is_untouched (
		 change, &alignment->blocks[PG_BEFORE]->stmts[partner], stmt);
	}
      else if (side == PG_AFTER && pg_is_sunk (change, stmt))
	has_change = true;
      else if (!(side == PG_BEFORE ? pg_is_dead_code : is_auxiliary) (change,
								      stmt))
	return false;
    }
}

static void
split_body (struct pg_change *change, unsigned b)
{
  struct pg_cuts *cuts = &change->cuts[b];
  struct alignment alignment = { change, .b = b };
  for (unsigned side = 0; side < PG_SIDES; side++)
    {
      alignment.blocks[side] = &change->functions[side]->blocks[b];
      unsigned branch = pg_branch_index (alignment.blocks[side]);
      alignment.at[side] = cuts->from[side];
      alignment.limit[side]
	= cuts->to[side] < branch ? cuts->to[side] : branch;
    }
  match_statements (&alignment);
  for (unsigned *at = alignment.at;;)
    {
      skip_unchanged (&alignment);
      memcpy (cuts->from, at, sizeof cuts->from);
      if (!pass_one_change (&alignment))
	return;
      /* The body keeps the last change, and whatever may choose an edge.  */
      bool is_last = at[PG_AFTER] == cuts->to[PG_AFTER];
      if (is_last
	  && (!cuts->edges_changed
	      || at[PG_AFTER] == alignment.blocks[PG_AFTER]->n_stmts))
	return;
      PG_PUSH (
	change->arena, cuts->stretches,
	(struct pg_stretch){ b,
			     { cuts->from[PG_BEFORE], cuts->from[PG_AFTER] },
			     { at[PG_BEFORE], at[PG_AFTER] },
			     PG_NONE });
    }
}

void
pg_split_bodies (struct pg_change *change)
{
  for (unsigned b = 0; b < change->functions[PG_AFTER]->n_blocks; b++)
    if (change->cuts[b].has_body && !change->cuts[b].joins_top)
      split_body (change, b);
}
