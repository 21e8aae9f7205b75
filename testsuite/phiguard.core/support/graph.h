/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Control flow graphs, and what their properties are by definition.  */

#ifndef PHIGUARD_GRAPH_H
#define PHIGUARD_GRAPH_H

#include "core/ir/function.h"
#include "harness.h"

struct pg_function *new_function (unsigned n_blocks, unsigned n_names);
struct pg_edge *add_edge (struct pg_function *fn, unsigned source,
			  unsigned target, enum pg_edge_kind kind);

/* A graph of at most MAX_BLOCKS blocks with any kind of edge.  It may be
   irreducible, and have parts that cannot be reached.  */
struct pg_function *random_graph (unsigned max_blocks, unsigned n_names);

/* Permute the successors and predecessors of each block of FN, which has no
   PHIs.  */
void shuffle_edges (struct pg_function *fn);

/* The fewest live edges that lead from the entry to TARGET without leaving
   AVOIDED, or PG_NONE.  */
unsigned distance_avoiding (const struct pg_function *fn, unsigned target,
			    unsigned avoided);

static inline bool
can_reach (const struct pg_function *fn, unsigned block)
{
  return distance_avoiding (fn, block, PG_NONE) != PG_NONE;
}

static inline bool
dominates (const struct pg_function *fn, unsigned a, unsigned b)
{
  return a == b || distance_avoiding (fn, b, a) == PG_NONE;
}

#endif
