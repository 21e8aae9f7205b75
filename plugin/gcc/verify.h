/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Checks on the function as a whole, for which no rewrite is blamed.  */

#ifndef PHIGUARD_VERIFY_H
#define PHIGUARD_VERIFY_H

#include "gcc/run/compat.h"

namespace phiguard
{

/* The current function as it is.  No edge is dead.  */
pg_function *lower_function (pg_arena *arena);

/* By block of FN, the immediate dominator that GCC has cached, or PG_NONE.  */
unsigned *cached_dominators (pg_arena *arena, const pg_function *fn);

/* If JUDGEMENT finds the cached dominator tree stale after the pass NAME, say
   so and drop the tree.  If it WAS_STALE before, the pass is not blamed.  */
void repair_dominator_tree (const char *name, const pg_judgement &judgement,
			    bool was_stale);

/* Verify the current function once GCC has cleaned up after the pass NAME.  */
void verify_final_state (const char *name);

} // namespace phiguard

#endif
