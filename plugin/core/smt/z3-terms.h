/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Terms as Z3 expressions.  */

#ifndef PHIGUARD_Z3_TERMS_H
#define PHIGUARD_Z3_TERMS_H

#include "core/smt/term.h"
#include "core/smt/z3-api.h"

/* TERM for Z3, where pointers have ADDRESS_WIDTH bits.  Translations are
   shared within one walk.  */
Z3_ast pg_translate (const struct pg_z3 *z3, unsigned address_width,
		     struct pg_term *term);

#endif
