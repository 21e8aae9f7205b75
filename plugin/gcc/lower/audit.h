/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Checks that what a pass left behind is well formed.  */

#ifndef PHIGUARD_AUDIT_H
#define PHIGUARD_AUDIT_H

#include "gcc/checkpoint/checkpoint.h"

namespace phiguard
{

/* Add to CHANGE, whose functions have been lowered from SAVED, the defects of
   the current function.  The ids from FIRST_NEW_ID on are those of new or
   edited statements.  */
void audit (pg_change *change, const checkpoint &saved, unsigned first_new_id);

/* Whether each use operand of STMT is in the list of the name that it holds.
 */
bool lists_its_uses (gimple *stmt);

} // namespace phiguard

#endif
