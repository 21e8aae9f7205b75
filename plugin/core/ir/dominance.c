/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The algorithm of Cooper, Harvey and Kennedy, "A Simple, Fast Dominance
   Algorithm", 2001.  Start from a depth-first spanning tree, and hang each
   block from the nearest common ancestor of its predecessors until none
   moves.  A block's dominators stay above it throughout.  */

#include "core/ir/dominance.h"

struct vertex
{
  bool is_visited;
  unsigned next_succ;
  /* Its place in postorder, which is below those of its ancestors.  */
  unsigned rank;
  /* The last search for a common ancestor that came through it.  */
  unsigned search;
};

static void
find_spanning_tree (const struct pg_function *fn, struct vertex *vertices,
		    struct pg_dominators *tree)
{
  for (unsigned b = PG_ENTRY_BLOCK; b != PG_NONE;)
    {
      vertices[b].is_visited = true;
      if (vertices[b].next_succ == fn->blocks[b].n_succs)
	{
	  vertices[b].rank = tree->n_reachable;
	  tree->postorder[tree->n_reachable++] = b;
	  b = tree->immediate[b];
	  continue;
	}
      const struct pg_edge *edge
	= fn->blocks[b].succs[vertices[b].next_succ++];
      if (edge->is_dead || vertices[edge->target].is_visited)
	continue;
      tree->immediate[edge->target] = b;
      b = edge->target;
    }
}

/* The nearest common ancestor of TOP and the predecessors of BLOCK.  All that
   this SEARCH has come through is below the result so far.  */

static unsigned
common_ancestor (const struct pg_block *block, unsigned top,
		 struct vertex *vertices, const unsigned *parent,
		 unsigned search)
{
  for (unsigned i = 0; i < block->n_preds; i++)
    {
      unsigned b = block->preds[i]->source;
      if (block->preds[i]->is_dead || !vertices[b].is_visited)
	continue;
      for (; b != top && vertices[b].search != search; b = parent[b])
	{
	  while (vertices[top].rank < vertices[b].rank)
	    top = parent[top];
	  if (b == top)
	    break;
	  vertices[b].search = search;
	}
    }
  return top;
}

/* Number TREE so that each subtree is an interval.  */

static void
number_tree (struct pg_dominators *tree)
{
  for (unsigned n = 0; n < tree->n_reachable; n++)
    {
      unsigned b = tree->postorder[n];
      tree->size[b]++;
      if (b == PG_ENTRY_BLOCK)
	break;
      /* For now, counted from the first number of its parent.  */
      tree->first[b] = tree->size[tree->immediate[b]] + 1;
      tree->size[tree->immediate[b]] += tree->size[b];
    }
  for (unsigned n = tree->n_reachable - 1; n-- > 0;)
    tree->first[tree->postorder[n]]
      += tree->first[tree->immediate[tree->postorder[n]]];
}

struct pg_dominators
pg_find_dominators (struct pg_arena *arena, const struct pg_function *fn)
{
  struct pg_dominators tree
    = { .immediate = PG_RESERVE (arena, unsigned, fn->n_blocks),
	.postorder = PG_RESERVE (arena, unsigned, fn->n_blocks),
	.first = PG_NEW (arena, unsigned, fn->n_blocks),
	.size = PG_NEW (arena, unsigned, fn->n_blocks) };
  struct vertex *vertices = PG_NEW (arena, struct vertex, fn->n_blocks);
  for (unsigned b = 0; b < fn->n_blocks; b++)
    tree.immediate[b] = PG_NONE;
  find_spanning_tree (fn, vertices, &tree);

  unsigned n_searches = 0;
  for (bool has_moved = true; has_moved;)
    {
      has_moved = false;
      for (unsigned n = tree.n_reachable - 1; n-- > 0;)
	{
	  unsigned b = tree.postorder[n], old = tree.immediate[b];
	  if (fn->blocks[b].n_preds > 1)
	    tree.immediate[b] = common_ancestor (&fn->blocks[b], old, vertices,
						 tree.immediate, ++n_searches);
	  has_moved |= tree.immediate[b] != old;
	}
    }
  number_tree (&tree);
  return tree;
}
