/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The Semi-NCA algorithm of Georgiadis, Tarjan and Werneck, "Finding
   Dominators in Practice", JGAA 10(1), 2006.  It finds semidominators as
   Lengauer and Tarjan do.  Explicit stacks stand in for recursion.  */

#include "core/ir/dominance.h"

/* A reachable block.  Vertices are numbered in preorder, from 1.  */
struct vertex
{
  unsigned block, parent, semi, dominator;
  /* The forest that EVAL compresses.  */
  unsigned ancestor, best;
  unsigned next_succ;
};

struct numbering
{
  struct vertex *vertices;
  unsigned *vertex_of, *stack;
  unsigned count;
};

static void
number_blocks (const struct pg_function *fn, struct numbering *numbering,
	       struct pg_dominators *result)
{
  struct vertex *vertices = numbering->vertices;
  vertices[1] = (struct vertex){ PG_ENTRY_BLOCK, .semi = 1, .best = 1 };
  numbering->vertex_of[PG_ENTRY_BLOCK] = numbering->count = 1;
  for (unsigned v = 1; v;)
    {
      const struct pg_block *block = &fn->blocks[vertices[v].block];
      if (vertices[v].next_succ == block->n_succs)
	{
	  result->postorder[result->n_reachable++] = vertices[v].block;
	  v = vertices[v].parent;
	  continue;
	}
      const struct pg_edge *edge = block->succs[vertices[v].next_succ++];
      if (edge->is_dead || numbering->vertex_of[edge->target])
	continue;
      unsigned w = numbering->vertex_of[edge->target] = ++numbering->count;
      vertices[w] = (struct vertex){ edge->target, v, .semi = w, .best = w };
      v = w;
    }
}

/* The paper's EVAL: the vertex with the least semidominator on the way from V
   up to the root of its tree.  */

static unsigned
least_on_path (const struct numbering *numbering, unsigned v)
{
  struct vertex *vertices = numbering->vertices;
  unsigned depth = 0;
  for (unsigned u = v; vertices[vertices[u].ancestor].ancestor;
       u = vertices[u].ancestor)
    numbering->stack[depth++] = u;
  while (depth)
    {
      struct vertex *u = &vertices[numbering->stack[--depth]];
      const struct vertex *above = &vertices[u->ancestor];
      if (vertices[above->best].semi < vertices[u->best].semi)
	u->best = above->best;
      u->ancestor = above->ancestor;
    }
  return vertices[v].best;
}

static void
find_immediate (const struct pg_function *fn,
		const struct numbering *numbering)
{
  struct vertex *vertices = numbering->vertices;
  for (unsigned w = numbering->count; w > 1; w--)
    {
      struct vertex *vertex = &vertices[w];
      const struct pg_block *block = &fn->blocks[vertex->block];
      for (unsigned i = 0; i < block->n_preds; i++)
	{
	  unsigned v = numbering->vertex_of[block->preds[i]->source];
	  if (!v || block->preds[i]->is_dead)
	    continue;
	  unsigned semi = vertices[least_on_path (numbering, v)].semi;
	  if (semi < vertex->semi)
	    vertex->semi = semi;
	}
      vertex->ancestor = vertex->parent;
    }
  /* The dominator is the nearest common ancestor, in the tree so far, of the
     parent and the semidominator.  */
  for (unsigned w = 2; w <= numbering->count; w++)
    {
      unsigned v = vertices[w].parent;
      while (v > vertices[w].semi)
	v = vertices[v].dominator;
      vertices[w].dominator = v;
    }
}

/* Number the dominator tree so that each subtree is an interval.  A dominator
   precedes in preorder all that it dominates.  */

static void
number_tree (const struct numbering *numbering, struct pg_dominators *result)
{
  for (unsigned w = numbering->count; w >= 1; w--)
    {
      unsigned block = numbering->vertices[w].block;
      result->size[block]++;
      if (w > 1)
	result->size[result->immediate[block]] += result->size[block];
    }
  unsigned *next_free = numbering->stack;
  next_free[PG_ENTRY_BLOCK] = 1;
  for (unsigned w = 2; w <= numbering->count; w++)
    {
      unsigned block = numbering->vertices[w].block;
      result->first[block] = next_free[result->immediate[block]];
      next_free[result->immediate[block]] += result->size[block];
      next_free[block] = result->first[block] + 1;
    }
}

struct pg_dominators
pg_find_dominators (struct pg_arena *arena, const struct pg_function *fn)
{
  unsigned n = fn->n_blocks;
  struct pg_dominators result = { .immediate = PG_NEW (arena, unsigned, n),
				  .postorder = PG_NEW (arena, unsigned, n),
				  .first = PG_NEW (arena, unsigned, n),
				  .size = PG_NEW (arena, unsigned, n) };
  struct numbering numbering
    = { .vertices = PG_NEW (arena, struct vertex, n + 1),
	.vertex_of = PG_NEW (arena, unsigned, n),
	.stack = PG_NEW (arena, unsigned, n) };
  number_blocks (fn, &numbering, &result);
  find_immediate (fn, &numbering);

  const struct vertex *vertices = numbering.vertices;
  for (unsigned block = 0; block < n; block++)
    {
      unsigned v = numbering.vertex_of[block];
      result.immediate[block]
	= v > 1 ? vertices[vertices[v].dominator].block : PG_NONE;
    }
  number_tree (&numbering, &result);
  return result;
}
