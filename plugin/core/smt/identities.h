/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The rules that pg_make applies from other files.  */

#ifndef PHIGUARD_IDENTITIES_H
#define PHIGUARD_IDENTITIES_H

#include "core/smt/term.h"

/* The value of TERM, whose arguments are constants; null if not known.  */
struct pg_term *pg_compute_constant (const struct pg_term *term);

/* The PG_T_DISJOINT TERM as two comparisons.  */
struct pg_term *pg_spell_out_disjoint (const struct pg_term *term);

/* A term for A * B, or for the comparison A OP B; null unless A is a quotient
   by a positive constant, and B a suitable constant.  */
struct pg_term *pg_undo_division (struct pg_term *a, struct pg_term *b);
struct pg_term *pg_compare_quotient (enum pg_operator op, struct pg_term *a,
				     struct pg_term *b);

#endif
