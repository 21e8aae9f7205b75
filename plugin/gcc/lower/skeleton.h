/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Lowers the structure of a function for the core.  */

#ifndef PHIGUARD_SKELETON_H
#define PHIGUARD_SKELETON_H

#include "gcc/checkpoint/checkpoint.h"
#include "gcc/lower/oracle.h"

namespace phiguard
{

/* The current function as it is.  No edge is dead.  */
pg_function *lower_function (pg_arena *arena);

/* Fill in the functions and defects of CHANGE from SAVED, which has been
   compared, and have ANSWERS describe in time what the pass removed.  */
void lower_change (pg_change *change, checkpoint *saved, oracle *answers);

} // namespace phiguard

#endif
