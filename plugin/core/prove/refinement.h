/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Compares the two traces of a path.  */

#ifndef PHIGUARD_REFINEMENT_H
#define PHIGUARD_REFINEMENT_H

#include "core/prove/proof.h"

/* Require that the new trace does all that the old one does, and nothing
   worse.  */
void pg_compare_traces (struct pg_proof *proof);

#endif
