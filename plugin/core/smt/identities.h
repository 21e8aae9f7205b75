/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The rules that pg_make applies from other files.  */

#ifndef PHIGUARD_IDENTITIES_H
#define PHIGUARD_IDENTITIES_H

#include "core/smt/term.h"

/* Store in *RESULT the value of TERM, whose arguments are constants.  Return
   false if that is not known.  */
bool pg_compute_constant (const struct pg_term *term, pg_bits *result);

/* A term for A * B, or for the comparison A OP B; null unless A is a quotient
   by a positive constant, and B a suitable constant.  */
struct pg_term *pg_undo_division (struct pg_term *a, struct pg_term *b);
struct pg_term *pg_compare_quotient (enum pg_operator op, struct pg_term *a,
				     struct pg_term *b);

#endif
