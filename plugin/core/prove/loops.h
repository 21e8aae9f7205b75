/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Checks what is recorded about loops.  */

#ifndef PHIGUARD_LOOPS_H
#define PHIGUARD_LOOPS_H

#include "core/prove/proof.h"

bool pg_loop_contains (const struct pg_function *fn, unsigned loop,
		       unsigned block);

/* Require that the current path keeps each loop's bound and finiteness.  */
void pg_check_loops (struct pg_proof *proof);

#endif
