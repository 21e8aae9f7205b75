/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The values of operators on constants.  */

#ifndef PHIGUARD_CONSTANTS_H
#define PHIGUARD_CONSTANTS_H

#include "core/smt/term.h"

/* Store in *RESULT the value of TERM, whose arguments are constants.  Return
   false if that is not known.  */
bool pg_compute_constant (const struct pg_term *term, pg_bits *result);

#endif
