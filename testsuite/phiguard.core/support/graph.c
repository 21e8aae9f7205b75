/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Control flow graphs, and what their properties are by definition.  */

#include "graph.h"

#include <string.h>

struct pg_function *
new_function (unsigned n_blocks, unsigned n_names)
{
  struct pg_function *fn = PG_NEW (arena, struct pg_function, 1);
  *fn = (struct pg_function){ n_blocks,
			      n_names,
			      1,
			      PG_NEW (arena, struct pg_block, n_blocks),
			      PG_NEW (arena, struct pg_name, n_names),
			      .loops = PG_NEW (arena, struct pg_loop, 1) };
  for (unsigned b = 0; b < n_blocks; b++)
    fn->blocks[b].exists = true;
  return fn;
}

static void
append_edge (struct pg_edge ***edges, unsigned *length, struct pg_edge *edge)
{
  struct pg_edge **longer = PG_NEW (arena, struct pg_edge *, *length + 1);
  if (*length)
    memcpy (longer, *edges, *length * sizeof *longer);
  longer[(*length)++] = edge;
  *edges = longer;
}

struct pg_edge *
add_edge (struct pg_function *fn, unsigned source, unsigned target,
	  enum pg_edge_kind kind)
{
  struct pg_block *from = &fn->blocks[source], *to = &fn->blocks[target];
  struct pg_edge *edge = PG_NEW (arena, struct pg_edge, 1);
  *edge = (struct pg_edge){ source, target, to->n_preds, kind, false };
  append_edge (&from->succs, &from->n_succs, edge);
  append_edge (&to->preds, &to->n_preds, edge);
  from->is_conditional |= kind == PG_EDGE_TRUE;
  return edge;
}

/* A block that SOURCE has no edge to yet, and that is not the entry.  Most
   are just ahead, which gives deep trees and many small shapes.  */

static unsigned
random_target (const struct pg_function *fn, unsigned source)
{
  for (;;)
    {
      unsigned target = one_in (4) ? random_below (fn->n_blocks)
				   : source + 1 + random_below (3);
      if (target != PG_ENTRY_BLOCK && target < fn->n_blocks
	  && !pg_find_edge (fn, source, target))
	return target;
    }
}

struct pg_function *
random_graph (unsigned max_blocks, unsigned n_names)
{
  static const enum pg_edge_kind kinds[]
    = { PG_EDGE_PLAIN, PG_EDGE_PLAIN, PG_EDGE_PLAIN, PG_EDGE_EH,
	PG_EDGE_ABNORMAL };
  static const unsigned degrees[] = { 0, 1, 1, 1, 1, 2, 3 };
  struct pg_function *fn
    = new_function (4 + random_below (max_blocks - 3), n_names);
  add_edge (fn, PG_ENTRY_BLOCK, 1, PG_EDGE_PLAIN);
  for (unsigned b = 1; b < fn->n_blocks; b++)
    if (one_in (2))
      {
	add_edge (fn, b, random_target (fn, b), PG_EDGE_TRUE);
	struct pg_edge *edge
	  = add_edge (fn, b, random_target (fn, b), PG_EDGE_FALSE);
	edge->is_dead = one_in (8);
      }
    else
      for (unsigned n = ONE_OF (degrees); n > 0; n--)
	{
	  unsigned target = random_target (fn, b);
	  add_edge (fn, b, target, ONE_OF (kinds));
	}
  shuffle_edges (fn);
  return fn;
}

static void
shuffle (struct pg_edge **edges, unsigned length)
{
  for (unsigned i = 1; i < length; i++)
    {
      unsigned j = random_below (i + 1);
      struct pg_edge *edge = edges[i];
      edges[i] = edges[j];
      edges[j] = edge;
    }
}

void
shuffle_edges (struct pg_function *fn)
{
  for (unsigned b = 0; b < fn->n_blocks; b++)
    {
      struct pg_block *block = &fn->blocks[b];
      shuffle (block->succs, block->n_succs);
      shuffle (block->preds, block->n_preds);
      for (unsigned i = 0; i < block->n_preds; i++)
	block->preds[i]->index = i;
    }
}

unsigned
distance_avoiding (const struct pg_function *fn, unsigned target,
		   unsigned avoided)
{
  unsigned *distances = PG_NEW (arena, unsigned, fn->n_blocks);
  for (unsigned b = 1; b < fn->n_blocks; b++)
    distances[b] = PG_NONE;
  for (bool has_changed = true; has_changed;)
    {
      has_changed = false;
      for (unsigned b = 0; b < fn->n_blocks; b++)
	for (unsigned i = 0; i < fn->blocks[b].n_succs; i++)
	  {
	    const struct pg_edge *edge = fn->blocks[b].succs[i];
	    if (b == avoided || edge->is_dead || distances[b] == PG_NONE
		|| distances[b] + 1 >= distances[edge->target])
	      continue;
	    distances[edge->target] = distances[b] + 1;
	    has_changed = true;
	  }
    }
  return distances[target];
}
