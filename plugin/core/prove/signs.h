/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds values that cannot be negative, through loops too.  */

#ifndef PHIGUARD_SIGNS_H
#define PHIGUARD_SIGNS_H

#include "core/prove/proof.h"

/* Whether NAME is a signed integer or a float that meets pg_is_not_negative
   whenever it is computed.  */
bool pg_is_never_negative (struct pg_proof *proof, enum pg_side side,
			   unsigned name);

#endif
