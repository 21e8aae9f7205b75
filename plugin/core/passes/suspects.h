/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The old statements that a rewrite came from.  */

#ifndef PHIGUARD_SUSPECTS_H
#define PHIGUARD_SUSPECTS_H

#include "core/diff/change.h"

/* The compiler's handles of statements, which outlast a run.  */
typedef PG_VECTOR (void *) pg_handles;

/* Those for region NUMBER of CHANGE, which is by statements.  */
pg_handles pg_find_suspects (struct pg_arena *arena,
			     const struct pg_change *change, unsigned number);

#endif
