/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Questions for Z3 itself.  */

#ifndef PHIGUARD_Z3_QUERY_H
#define PHIGUARD_Z3_QUERY_H

#include "core/smt/solver.h"
#include "core/smt/z3-api.h"

/* PG_HOLDS if FACTS cannot all be true.  VALUES is null, or has room for the
   example.  */
enum pg_answer pg_ask_z3 (pg_term_list facts, const struct pg_plan *plan,
			  pg_bits *values);

/* TERM for Z3.  Translations are shared within one walk.  */
Z3_ast pg_translate (const struct pg_z3 *z3, const struct pg_plan *plan,
		     struct pg_term *term);

/* The one formula, so that Z3's limits span it, that all FACTS are true.  */
Z3_ast pg_translate_facts (const struct pg_z3 *z3, const struct pg_plan *plan,
			   pg_term_list facts);

#endif
