/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Mends the debug statements that a pass left bad.  */

#ifndef PHIGUARD_DEBUG_H
#define PHIGUARD_DEBUG_H

#include "gcc/checkpoint/checkpoint.h"

namespace phiguard
{

/* CHANGE has been checked against SAVED, and is to be kept.  */
void mend_debug_stmts (const pg_change &change, const checkpoint &saved);

} // namespace phiguard

#endif
