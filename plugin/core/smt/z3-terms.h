/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Terms as Z3 expressions.  */

#ifndef PHIGUARD_Z3_TERMS_H
#define PHIGUARD_Z3_TERMS_H

#include "core/smt/z3-api.h"
#include "core/smt/z3-query.h"

/* TERM, from QUESTION, for Z3.  Translations are shared within one walk.  */
Z3_ast pg_translate (const struct pg_z3 *z3,
		     const struct pg_question *question, struct pg_term *term);

#endif
