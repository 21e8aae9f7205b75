/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Cuts each block round what the pass changed in it.  */

#ifndef PHIGUARD_CUTS_H
#define PHIGUARD_CUTS_H

#include "core/diff/change.h"

/* Fill in the cuts of CHANGE, but for their regions.  */
void pg_cut_blocks (struct pg_change *change);

/* Whether the old statement STMT was removed as dead code.  */
bool pg_is_dead_code (const struct pg_change *change,
		      const struct pg_stmt *stmt);

#endif
