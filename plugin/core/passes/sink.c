/* SPDX-License-Identifier: GPL-3.0-or-later */
/* sink, which moves statements down to where they are needed.  A computation
   is checked where it arrives.  A store is checked along all the ways from
   where it was to where it arrives or is overwritten.  */

#include "core/passes/statements.h"

enum
{
  /* On the ways from one block.  */
  MAX_BLOCKS = 64
};

/* The first statement of block B on SIDE that writes to memory, and that
   IS_CHANGED or not; or null.  */

static const struct pg_stmt *
find_store (const struct pg_change *change, enum pg_side side, unsigned b,
	    bool is_changed)
{
  const struct pg_block *block = &change->functions[side]->blocks[b];
  for (unsigned i = 0; i < block->n_stmts; i++)
    if (block->stmts[i].memory_out
	&& pg_is_changed (change, b, &block->stmts[i]) == is_changed)
      return &block->stmts[i];
  return NULL;
}

static void
follow_store (const struct pg_change *change, struct pg_attribution *found,
	      unsigned b, bool *is_taken, unsigned *blocks_left)
{
  const struct pg_block *block = &change->functions[PG_BEFORE]->blocks[b];
  pg_extend (change, found, (struct pg_extension){ b, .reaches_end = true });
  for (unsigned i = 0; i < block->n_succs && *blocks_left; i++)
    {
      unsigned next = block->succs[i]->target;
      if (is_taken[next] || find_store (change, PG_AFTER, next, true))
	continue;
      is_taken[next] = true;
      --*blocks_left;
      const struct pg_stmt *killer
	= find_store (change, PG_BEFORE, next, false);
      pg_extend (
	change, found,
	(struct pg_extension){ next, .joins_top = true, .last = killer });
      if (!killer)
	follow_store (change, found, next, is_taken, blocks_left);
    }
}

/* A load that arrived in block B past a store is checked with that.  */

static void
follow_loads (const struct pg_change *change, struct pg_attribution *found,
	      unsigned b)
{
  const struct pg_function *before = change->functions[PG_BEFORE];
  const struct pg_stmt *stmts = change->functions[PG_AFTER]->blocks[b].stmts;
  for (unsigned i = 0; i < change->cuts[b].to[PG_AFTER]; i++)
    if (stmts[i].memory_in && pg_is_sunk (change, &stmts[i])
	&& pg_defining_stmt (before, stmts[i].defs[0])->memory_in
	     != stmts[i].memory_in)
      pg_take_ways (change, found,
		    before->names[stmts[i].defs[0]].definition.block, b);
}

static struct pg_attribution
attribute (const struct pg_change *change)
{
  unsigned n_blocks = change->functions[PG_BEFORE]->n_blocks;
  bool *is_taken = PG_NEW (change->arena, bool, n_blocks);
  struct pg_attribution found = { 0 };
  for (unsigned b = 0; b < n_blocks; b++)
    {
      if (!change->cuts[b].has_body)
	continue;
      follow_loads (change, &found, b);
      unsigned blocks_left = MAX_BLOCKS;
      if (find_store (change, PG_BEFORE, b, true))
	follow_store (change, &found, b, is_taken, &blocks_left);
      /* A store need not arrive at the very start of its block.  */
      if (find_store (change, PG_AFTER, b, true))
	pg_extend (change, &found,
		   (struct pg_extension){ b, .joins_top = true });
    }
  return found;
}

static enum pg_rewrite_kind
name_rewrite (const struct pg_change *change, const struct pg_region *region,
	      const struct pg_rewrite *rewrite)
{
  (void) change;
  (void) region;
  return rewrite->stmt && rewrite->stmt->memory_out ? PG_STORE_SINKING
						    : PG_SINKING;
}

const struct pg_pass pg_sink = { .name = "sink",
				 .flag = "tree-sink",
				 .is_on_by_default = true,
				 .is_by_statement = true,
				 .preparation = PG_SPLIT_EDGES,
				 .attribute = attribute,
				 .name_rewrite = name_rewrite };
