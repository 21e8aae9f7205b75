/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Checks the accesses of the new code.  */

#ifndef PHIGUARD_ACCESS_H
#define PHIGUARD_ACCESS_H

#include "core/prove/proof.h"

/* Require that each claim of each access on the current path is true.  */
void pg_check_accesses (struct pg_proof *proof);

#endif
