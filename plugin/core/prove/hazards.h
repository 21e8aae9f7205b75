/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Checks the hazards of the new code.  */

#ifndef PHIGUARD_HAZARDS_H
#define PHIGUARD_HAZARDS_H

#include "core/prove/proof.h"

/* Require that the new code avoids each on the current path.  */
void pg_check_hazards (struct pg_proof *proof);

#endif
