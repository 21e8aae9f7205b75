/* SPDX-License-Identifier: GPL-3.0-or-later */
/* phiprop, which turns a load through a PHI of addresses into a PHI of loads.

     p = PHI <&a, &b>;            x = PHI <a, b>;
     x = *p;               =>

   The old load is checked with the top of the join, and the new ones with the
   ends of the blocks that lead there.  What else those blocks have is left to
   other regions, so that a chain of conditionals does not become one.  */

#include "core/passes/statements.h"
#include "core/regions/cuts.h"

enum
{
  MAX_COPIES = 8
};

/* The block of the PHI that NAME is a copy of, or PG_NONE.  */

static unsigned
find_join (const struct pg_change *change, unsigned name)
{
  const struct pg_function *before = change->functions[PG_BEFORE];
  for (unsigned i = 0; i < MAX_COPIES && !pg_defining_phi (before, name); i++)
    {
      const struct pg_stmt *copy = pg_defining_stmt (before, name);
      if (!copy || copy->n_uses != 1 || copy->memory_in)
	break;
      name = copy->uses[0];
    }
  return pg_defining_phi (before, name) ? before->names[name].definition.block
					: PG_NONE;
}

/* If the old STMT, in block B, loads through a PHI and was removed, the block
   of that PHI; else PG_NONE.  */

static unsigned
join_of_load (const struct pg_change *change, unsigned b,
	      const struct pg_stmt *stmt)
{
  /* The address of the load comes after any of a store.  */
  return stmt->memory_in && stmt->n_uses && pg_is_changed (change, b, stmt)
	   ? find_join (change, stmt->uses[stmt->n_uses - 1])
	   : PG_NONE;
}

/* Whether the old LOAD, in block B, has become a copy of a name that an
   earlier load from the same state of memory defined.  */

static bool
repeats_load (const struct pg_change *change, unsigned b,
	      const struct pg_stmt *load)
{
  const struct pg_function *before = change->functions[PG_BEFORE];
  const struct pg_stmt *copy
    = load->n_defs
	? pg_defining_stmt (change->functions[PG_AFTER], load->defs[0])
	: NULL;
  const struct pg_stmt *first = copy && copy->n_uses == 1
				  ? pg_defining_stmt (before, copy->uses[0])
				  : NULL;
  if (!first || first->memory_in != load->memory_in)
    return false;
  unsigned def_block = before->names[copy->uses[0]].definition.block;
  return def_block != b
	 && pg_dominates (&change->dominators[PG_BEFORE], def_block, b);
}

/* Move the loads of block B that became PHIs of other blocks to those.  */

static void
hoist_loads (const struct pg_change *change, unsigned b, bool *needs_cut)
{
  const struct pg_function *after = change->functions[PG_AFTER];
  const struct pg_block *block = &change->functions[PG_BEFORE]->blocks[b];
  for (unsigned i = block->n_stmts; i-- > 0;)
    {
      const struct pg_stmt *stmt = &block->stmts[i];
      unsigned join = join_of_load (change, b, stmt);
      if (join == b)
	needs_cut[b] = true;
      else if (join != PG_NONE && stmt->n_defs
	       && pg_defining_phi (after, stmt->defs[0])
	       && pg_hoist_load (change, (struct pg_position){ b, i, false },
				 join))
	needs_cut[b] = needs_cut[join] = true;
    }
}

/* How many old statements block B has up to its last load through one of its
   own PHIs.  */

static unsigned
measure_old_top (const struct pg_change *change, unsigned b)
{
  const struct pg_block *block = &change->functions[PG_BEFORE]->blocks[b];
  unsigned length = block->n_stmts;
  while (length && join_of_load (change, b, &block->stmts[length - 1]) != b)
    length--;
  return length;
}

/* Have the end of block B, which leads to JOIN, checked.  If it is an arm of a
   block that changed, its PHI arguments may be the results of loads there.  */

static void
take_end (const struct pg_change *change, struct pg_attribution *found,
	  unsigned b, unsigned join)
{
  const struct pg_block *blocks = change->functions[PG_BEFORE]->blocks;
  unsigned head
    = blocks[b].n_preds == 1 ? blocks[b].preds[0]->source : PG_NONE;
  bool follows_change
    = head != PG_NONE && change->cuts[head].has_body
      && pg_dominates (&change->dominators[PG_BEFORE], head, join)
      && head != join && blocks[head].loop == blocks[join].loop;
  pg_extend (change, found,
	     (struct pg_extension){ b, follows_change, true, NULL });
  if (follows_change)
    pg_extend (change, found,
	       (struct pg_extension){ head, .reaches_end = true });
}

static void
take_ends (const struct pg_change *change, struct pg_attribution *found,
	   unsigned join)
{
  const struct pg_block *block = &change->functions[PG_BEFORE]->blocks[join];
  for (unsigned p = 0; p < block->n_preds; p++)
    take_end (change, found, block->preds[p]->source, join);
}

/* The PHI for LOAD, in the block JOIN, may take the result of an earlier load.
   If memory has changed since, the stores on the way must be checked too.  */

static void
take_reused_loads (const struct pg_change *change,
		   struct pg_attribution *found, unsigned join,
		   const struct pg_stmt *load)
{
  const struct pg_function *before = change->functions[PG_BEFORE];
  const struct pg_phi *phi
    = load->n_defs
	? pg_defining_phi (change->functions[PG_AFTER], load->defs[0])
	: NULL;
  for (unsigned i = 0; phi && i < phi->n_arguments; i++)
    {
      unsigned name = phi->arguments[i].name;
      const struct pg_stmt *earlier = pg_defining_stmt (before, name);
      if (earlier && earlier->memory_in != load->memory_in)
	pg_take_ways (change, found, before->names[name].definition.block,
		      join);
    }
}

/* A load that stays in block B, though its PHI is in another, is checked with
   all that lies between.  */

static void
take_distant_loads (const struct pg_change *change,
		    struct pg_attribution *found, unsigned b)
{
  const struct pg_block *block = &change->functions[PG_BEFORE]->blocks[b];
  const struct pg_stmt *stmts = block->stmts;
  for (unsigned i = 0; i < change->cuts[b].to[PG_BEFORE]; i++)
    {
      unsigned join = join_of_load (change, b, &stmts[i]);
      if (join == PG_NONE || join == b || repeats_load (change, b, &stmts[i]))
	continue;
      /* The body of B is needed only if the load is there.  */
      if (i >= change->cuts[b].top_length[PG_BEFORE])
	pg_extend (change, found,
		   (struct pg_extension){ b, .joins_top = true });
      for (unsigned p = 0; p < block->n_preds; p++)
	{
	  pg_take_whole (change, found, block->preds[p]->source);
	  pg_take_ways (change, found, join, block->preds[p]->source);
	}
      take_ends (change, found, join);
    }
}

static struct pg_attribution
attribute (const struct pg_change *change)
{
  const struct pg_function *before = change->functions[PG_BEFORE];
  unsigned n_blocks = before->n_blocks;
  bool *needs_cut = PG_NEW (change->arena, bool, n_blocks);
  for (unsigned b = 0; b < n_blocks; b++)
    if (change->functions[PG_AFTER]->blocks[b].exists)
      hoist_loads (change, b, needs_cut);
  for (unsigned b = 0; b < n_blocks; b++)
    if (needs_cut[b])
      pg_cut_after_top (change, b, measure_old_top (change, b));

  struct pg_attribution found = { 0 };
  for (unsigned b = 0; b < n_blocks; b++)
    {
      unsigned length = change->cuts[b].top_length[PG_BEFORE];
      if (length)
	take_ends (change, &found, b);
      for (unsigned i = 0; i < length; i++)
	take_reused_loads (change, &found, b, &before->blocks[b].stmts[i]);
      take_distant_loads (change, &found, b);
    }
  return found;
}

const struct pg_pass pg_phiprop = { .name = "phiprop",
				    .flag = "tree-phiprop",
				    .is_on_by_default = true,
				    .is_by_statement = true,
				    .attribute = attribute,
				    .kind = PG_LOAD_HOISTING };
