/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Lowers the structure of a function for the core, and audits it.  */

#ifndef PHIGUARD_SKELETON_H
#define PHIGUARD_SKELETON_H

#include "gcc/lower/oracle.h"

namespace phiguard
{

/* A function with room for so many blocks and SSA versions, all unused.  */
pg_function *blank_function (pg_arena *arena, unsigned n_blocks,
			     unsigned n_versions);

/* Fill in FN from the code that is shown, which has the N_NAMES NAMES.  A
   block that FN has already keeps its PHIs and statements.  */
void lower_code (pg_arena *arena, pg_function *fn, const tree *names,
		 unsigned n_names);

/* Fill in the functions and defects of CHANGE from SAVED, which has been
   compared, and have ANSWERS describe in time what the pass removed.  */
void lower_change (pg_change *change, checkpoint *saved, oracle *answers);

/* Add to CHANGE, whose functions have been lowered from SAVED, the defects of
   the current function.  The ids from FIRST_NEW_ID on are those of new or
   edited statements.  */
void audit (pg_change *change, const checkpoint &saved, unsigned first_new_id);

/* Whether each use operand of STMT is in the list of the name that it holds.
 */
bool lists_its_uses (gimple *stmt);

} // namespace phiguard

#endif
