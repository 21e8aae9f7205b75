/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reports a stale dominator tree.  No proof reads that tree.  */

#ifndef PHIGUARD_DOMINATOR_TREE_H
#define PHIGUARD_DOMINATOR_TREE_H

#include "core/base/verdict.h"
#include "core/ir/dominance.h"

/* Make no edge of FN dead, as the compiler sees it until its cleanup, and
   return the dominators then.  KNOWN are those from before.  */
struct pg_dominators pg_revive_edges (struct pg_arena *arena,
				      const struct pg_function *fn,
				      const struct pg_dominators *known);

/* The first block whose entry in CACHED is not its immediate dominator, or
   PG_NONE.  */
unsigned pg_find_stale_dominator (const struct pg_function *fn,
				  const struct pg_dominators *dominators,
				  const unsigned *cached);

/* Judge CACHED, the compiler's immediate dominators for the blocks of FN.  */
struct pg_judgement
pg_judge_dominator_tree (struct pg_arena *arena, const struct pg_function *fn,
			 const struct pg_dominators *dominators,
			 const unsigned *cached);

#endif
