/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the passes that rewrite statements share.  */

#include "core/passes/statements.h"

#include "core/passes/chains.h"

enum
{
  /* Between the old and the new place of a statement.  */
  MAX_BLOCKS = 64
};

void
pg_take_ways (const struct pg_change *change, struct pg_attribution *found,
	      unsigned first, unsigned b)
{
  const struct pg_block *blocks = change->functions[PG_BEFORE]->blocks;
  unsigned seen[MAX_BLOCKS] = { b }, n_seen = 1;
  pg_extend (change, found, (struct pg_extension){ b, .joins_top = true });
  for (unsigned n = 0; n < n_seen; n++)
    for (unsigned i = 0; seen[n] != first && i < blocks[seen[n]].n_preds; i++)
      {
	unsigned source = blocks[seen[n]].preds[i]->source, known = 0;
	while (known < n_seen && seen[known] != source)
	  known++;
	if (known < n_seen || n_seen == MAX_BLOCKS)
	  continue;
	seen[n_seen++] = source;
	pg_take_whole (change, found, source);
      }
}

/* The first changed statement on SIDE of region NUMBER, or null.  Old code
   that died is only the means to another statement.  */

static const struct pg_stmt *
find_changed (const struct pg_change *change, unsigned number,
	      enum pg_side side, unsigned b)
{
  const struct pg_stretch *stretch = change->regions.at[number].stretch;
  const struct pg_block *block = &change->functions[side]->blocks[b];
  unsigned end = stretch ? stretch->to[side] : block->n_stmts;
  for (unsigned i = stretch ? stretch->from[side] : 0; i < end; i++)
    {
      const struct pg_stmt *stmt = &block->stmts[i];
      if (pg_is_changed (change, b, stmt)
	  && pg_region_at (change, side, (struct pg_position){ b, i, false })
	       == number
	  && (side == PG_AFTER || !pg_is_dead_code (change, stmt)))
	return stmt;
    }
  return NULL;
}

static struct pg_rewrite
choose_site (const struct pg_change *change, unsigned number)
{
  const struct pg_region *region = &change->regions.at[number];
  for (unsigned side = 0; side < PG_SIDES; side++)
    PG_FOR_EACH (b, region->blocks)
      {
	const struct pg_stmt *stmt = find_changed (change, number, side, *b);
	if (stmt)
	  return (struct pg_rewrite){ *b, .stmt = stmt };
      }
  /* Only a PHI, an edge or a recorded fact changed.  */
  const struct pg_block *blocks = change->functions[PG_BEFORE]->blocks;
  PG_FOR_EACH (b, region->blocks)
    {
      unsigned index = region->stretch ? region->stretch->from[PG_BEFORE]
				       : change->cuts[*b].from[PG_BEFORE];
      if (blocks[*b].n_stmts)
	return (struct pg_rewrite){ *b,
				    .stmt = index < blocks[*b].n_stmts
					      ? &blocks[*b].stmts[index]
					      : pg_last_stmt (&blocks[*b]) };
    }
  return (struct pg_rewrite){ .block = region->blocks.at[0] };
}

void
pg_attribute_to_statements (struct pg_change *change)
{
  struct pg_rewrite *rewrites
    = PG_RESERVE (change->arena, struct pg_rewrite, change->regions.length);
  for (unsigned i = 0; i < change->regions.length; i++)
    {
      rewrites[i] = choose_site (change, i);
      change->regions.at[i].rewrites = (pg_rewrites){ &rewrites[i], 1, 1 };
    }
}

bool
pg_decides_branch (const struct pg_change *change,
		   const struct pg_region *region)
{
  PG_FOR_EACH (b, region->blocks)
    if (!region->stretch && pg_was_decided (change, *b))
      return true;
  return false;
}
