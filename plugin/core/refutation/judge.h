/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The face of the prover.  */

#ifndef PHIGUARD_JUDGE_H
#define PHIGUARD_JUDGE_H

#include "core/diff/change.h"

/* Prove or refute each region of CHANGE, whose SSA form must be valid.  */
void pg_judge_regions (struct pg_change *change);

#endif
