/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The face of the prover.  */

#ifndef PHIGUARD_PATHS_H
#define PHIGUARD_PATHS_H

#include "core/diff/change.h"

/* Judge each region of CHANGE, whose SSA form must be valid.  This is the
   only function that calls a region proved.  */
void pg_prove_regions (struct pg_change *change);

#endif
