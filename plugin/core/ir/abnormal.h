/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Checks the names that abnormal edges tie together.  */

#ifndef PHIGUARD_ABNORMAL_H
#define PHIGUARD_ABNORMAL_H

#include "core/ir/ssa.h"

/* Add to FOUND the overlaps among names tied to one in SUSPECTS.  */
void pg_check_overlaps (struct pg_arena *arena, const struct pg_function *fn,
			const pg_numbers *suspects, pg_violations *found);

#endif
