/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tail merging, the last step of pre, which sends the predecessors of a block
   to another that does the same.  From GCC 17 it then runs ifcombine on the
   conditionals that have come to share a target.  */

#include "core/passes/chains.h"
#include "core/passes/pass.h"
#include "core/passes/statements.h"

enum
{
  /* Each iteration can make the blocks before those it merged equal.  */
  MAX_ROUNDS = 8
};

/* Whether the block NEW leads to each block after OLD that is left.  */

static bool
may_stand_in (const struct pg_change *change, unsigned old, unsigned new)
{
  const struct pg_function *after = change->functions[PG_AFTER];
  const struct pg_block *removed = &change->functions[PG_BEFORE]->blocks[old];
  for (unsigned i = 0; i < removed->n_succs; i++)
    {
      unsigned target = removed->succs[i]->target;
      if (after->blocks[target].exists && !pg_find_edge (after, new, target))
	return false;
    }
  return removed->n_succs || !after->blocks[new].n_succs;
}

/* Take in the blocks to which NEW leads in place of those removed after OLD.
 */

static void
match_successors (const struct pg_change *change, struct pg_attribution *found,
		  unsigned old, unsigned new, unsigned rounds_left)
{
  const struct pg_block *from = &change->functions[PG_BEFORE]->blocks[old];
  const struct pg_block *blocks = change->functions[PG_AFTER]->blocks;
  for (unsigned i = 0; rounds_left && i < from->n_succs; i++)
    for (unsigned j = 0;
	 !blocks[from->succs[i]->target].exists && j < blocks[new].n_succs;
	 j++)
      {
	const struct pg_edge *lost = from->succs[i],
			     *edge = blocks[new].succs[j];
	/* Its test may be the opposite one.  */
	bool is_alike
	  = edge->kind == lost->kind || blocks[new].n_succs == 1 || old != new;
	if (!is_alike || !may_stand_in (change, lost->target, edge->target))
	  continue;
	pg_take_whole (change, found, edge->target);
	match_successors (change, found, lost->target, edge->target,
			  rounds_left - 1);
      }
}

static struct pg_attribution
attribute (const struct pg_change *change)
{
  const struct pg_function *after = change->functions[PG_AFTER];
  struct pg_attribution found = { 0 };
  bool has_combined = false;
  for (unsigned b = 0; b < after->n_blocks; b++)
    if (after->blocks[b].exists && change->cuts[b].edges_changed)
      {
	match_successors (change, &found, b, b, MAX_ROUNDS);
	has_combined |= pg_was_decided (change, b);
      }
  if (has_combined)
    pg_join_chains (change, &found);
  return found;
}

static enum pg_rewrite_kind
name_rewrite (const struct pg_change *change, const struct pg_region *region,
	      const struct pg_rewrite *rewrite)
{
  (void) rewrite;
  return pg_decides_branch (change, region) ? PG_COMBINED_TESTS
					    : PG_TAIL_MERGING;
}

const struct pg_pass pg_tail_merging = { .name = "pre",
					 .flag = "tree-tail-merge",
					 .is_on_by_default = true,
					 .is_by_statement = true,
					 .is_tail_merging = true,
					 .attribute = attribute,
					 .name_rewrite = name_rewrite };
