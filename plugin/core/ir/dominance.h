/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Dominators, computed without help from the compiler.  Dead edges do not
   count as edges here.  */

#ifndef PHIGUARD_DOMINANCE_H
#define PHIGUARD_DOMINANCE_H

#include "core/ir/function.h"

struct pg_dominators
{
  /* By block; PG_NONE for the entry and for unreachable blocks.  */
  unsigned *immediate;
  /* The reachable blocks in depth-first postorder.  */
  unsigned n_reachable;
  unsigned *postorder;
  /* By block: its subtree of the dominator tree is numbered from FIRST on,
     and has SIZE blocks, or none if it is unreachable.  */
  unsigned *first, *size;
};

struct pg_dominators pg_find_dominators (struct pg_arena *arena,
					 const struct pg_function *fn);

static inline bool
pg_is_reachable (const struct pg_dominators *dominators, unsigned block)
{
  return dominators->size[block] != 0;
}

static inline bool
pg_is_live (const struct pg_dominators *dominators, const struct pg_edge *edge)
{
  return !edge->is_dead && pg_is_reachable (dominators, edge->source);
}

/* Whether A dominates B, which must be reachable.  */
static inline bool
pg_dominates (const struct pg_dominators *dominators, unsigned a, unsigned b)
{
  return dominators->first[b] - dominators->first[a] < dominators->size[a];
}

/* Whether the code at AT, if any, runs before each visit of POINT.  */
static inline bool
pg_precedes (const struct pg_dominators *dominators, struct pg_position at,
	     struct pg_position point)
{
  if (at.block == point.block)
    return at.is_phi || at.index < point.index;
  return at.block != PG_NONE
	 && pg_dominates (dominators, at.block, point.block);
}

#endif
