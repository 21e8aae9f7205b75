/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Compares the compiler's dominator tree with the true one.  */

#include "core/report/dominator-tree.h"

struct pg_dominators
pg_revive_edges (struct pg_arena *arena, const struct pg_function *fn,
		 const struct pg_dominators *known)
{
  bool had_dead_edge = false;
  for (unsigned b = 0; b < fn->n_blocks; b++)
    for (unsigned i = 0; i < fn->blocks[b].n_succs; i++)
      {
	had_dead_edge |= fn->blocks[b].succs[i]->is_dead;
	fn->blocks[b].succs[i]->is_dead = false;
      }
  return had_dead_edge ? pg_find_dominators (arena, fn) : *known;
}

unsigned
pg_find_stale_dominator (const struct pg_function *fn,
			 const struct pg_dominators *dominators,
			 const unsigned *cached)
{
  for (unsigned b = 0; b < fn->n_blocks; b++)
    if (cached[b] != PG_NONE && pg_is_reachable (dominators, b)
	&& cached[b] != dominators->immediate[b])
      return b;
  return PG_NONE;
}

struct pg_judgement
pg_judge_dominator_tree (struct pg_arena *arena, const struct pg_function *fn,
			 const struct pg_dominators *dominators,
			 const unsigned *cached)
{
  unsigned block = pg_find_stale_dominator (fn, dominators, cached);
  if (block == PG_NONE)
    return (struct pg_judgement){ .verdict = PG_PROVED };
  return (struct pg_judgement){
    PG_REFUTED, PG_STALE_DOMINATORS,
    .witness
    = pg_format (arena,
		 "the tree has block %u as the immediate dominator of "
		 "block %u, but that is block %u",
		 cached[block], block, dominators->immediate[block])
  };
}
