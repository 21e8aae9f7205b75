/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How much work a term is for Z3.  */

#ifndef PHIGUARD_WEIGHT_H
#define PHIGUARD_WEIGHT_H

#include "core/smt/term.h"

/* Whether TERM is a product or a quotient, or arithmetic on floats.  */
bool pg_is_dear (const struct pg_term *term);

/* About how many gates TERM takes, without its arguments.  */
uint64_t pg_weight (const struct pg_term *term);

#endif
