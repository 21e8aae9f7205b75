/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Dominators and paths, against their definitions.  */

#include <sys/resource.h>

#include "core/ir/dominance.h"
#include "core/text/violation.h"
#include "support/graph.h"

static unsigned n_irreducible, n_with_unreachable;

static void
check_block (const struct pg_function *fn, const struct pg_dominators *found,
	     unsigned b)
{
  unsigned parent = found->immediate[b];
  EXPECT (pg_is_reachable (found, b) == can_reach (fn, b));
  EXPECT ((parent == PG_NONE) == (b == PG_ENTRY_BLOCK || !can_reach (fn, b)));
  for (unsigned a = 0; a < fn->n_blocks && pg_is_reachable (found, b); a++)
    {
      bool does_dominate = dominates (fn, a, b);
      EXPECT (pg_dominates (found, a, b) == does_dominate);
      EXPECT (a == b
	      || does_dominate
		   == (parent != PG_NONE && dominates (fn, a, parent)));
    }
}

/* A block comes before its dominator, and before one of its predecessors.
   Return whether FN is irreducible.  */

static bool
check_postorder (const struct pg_function *fn,
		 const struct pg_dominators *found)
{
  unsigned *rank = PG_NEW (arena, unsigned, fn->n_blocks);
  for (unsigned n = 0; n < found->n_reachable; n++)
    {
      EXPECT (!rank[found->postorder[n]]);
      rank[found->postorder[n]] = n + 1;
    }
  bool is_irreducible = false;
  for (unsigned b = 1; b < fn->n_blocks; b++)
    {
      EXPECT (!!rank[b] == pg_is_reachable (found, b));
      bool has_later_pred = false;
      for (unsigned i = 0; i < fn->blocks[b].n_preds; i++)
	{
	  const struct pg_edge *edge = fn->blocks[b].preds[i];
	  if (!pg_is_live (found, edge))
	    continue;
	  has_later_pred |= rank[edge->source] > rank[b];
	  is_irreducible |= rank[edge->source] < rank[b]
			    && !pg_dominates (found, b, edge->source);
	}
      EXPECT (has_later_pred == !!rank[b]);
      EXPECT (!rank[b] || rank[found->immediate[b]] > rank[b]);
    }
  return is_irreducible;
}

static void
check_dominators (void)
{
  struct pg_function *fn = random_graph (one_in (10) ? 40 : 12, 1);
  struct pg_dominators found = pg_find_dominators (arena, fn);
  for (unsigned b = 0; b < fn->n_blocks; b++)
    check_block (fn, &found, b);
  n_irreducible += check_postorder (fn, &found);
  n_with_unreachable += found.n_reachable < fn->n_blocks;

  shuffle_edges (fn);
  struct pg_dominators again = pg_find_dominators (arena, fn);
  for (unsigned b = 0; b < fn->n_blocks; b++)
    EXPECT (again.immediate[b] == found.immediate[b]);
}

static void
dominators_match_their_definition (void)
{
  unsigned n = for_each_seed (3000, check_dominators);
  expect_share ("irreducible", n_irreducible, n, 15);
  expect_share ("with unreachable blocks", n_with_unreachable, n, 15);
}

static void
check_path (void)
{
  const struct pg_function *fn = random_graph (12, 1);
  unsigned target = random_below (fn->n_blocks);
  unsigned avoided
    = one_in (4) ? PG_NONE : 1 + random_below (fn->n_blocks - 1);
  pg_numbers path = pg_path_avoiding (arena, fn, target, avoided);
  unsigned distance = distance_avoiding (fn, target, avoided);
  EXPECT (path.length == (distance == PG_NONE ? 0 : distance + 1));
  EXPECT (!path.length
	  || (path.at[0] == PG_ENTRY_BLOCK && path.at[distance] == target));
  for (unsigned i = 1; i < path.length; i++)
    {
      const struct pg_edge *edge
	= pg_find_edge (fn, path.at[i - 1], path.at[i]);
      EXPECT (edge && !edge->is_dead && edge->source != avoided);
    }
}

static void
paths_are_real_and_shortest (void)
{
  for_each_seed (10000, check_path);
}

/* The edge back to the start makes for a long way up the tree, too.  */

static void
a_million_blocks_need_little_stack (void)
{
  const unsigned n = 1000000;
  const rlim_t stack = 256 * 1024;
  EXPECT (!setrlimit (RLIMIT_STACK, &(struct rlimit){ stack, stack }));
  struct pg_function *fn = new_function (n, 1);
  for (unsigned b = 1; b < n; b++)
    add_edge (fn, b - 1, b, PG_EDGE_PLAIN);
  add_edge (fn, n - 1, 1, PG_EDGE_PLAIN);

  struct pg_dominators found = pg_find_dominators (arena, fn);
  for (unsigned b = 1; b < n; b++)
    EXPECT (found.immediate[b] == b - 1 && pg_dominates (&found, b, n - 1));
  EXPECT (pg_path_avoiding (arena, fn, n - 1, PG_NONE).length == n);
  EXPECT (pg_path_avoiding (arena, fn, n - 1, n / 2).length == 0);
}

int
main (void)
{
  RUN (dominators_match_their_definition);
  RUN (paths_are_real_and_shortest);
  RUN (a_million_blocks_need_little_stack);
}
