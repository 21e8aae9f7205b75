/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Describes the toy compiler's accesses and access paths to the core.  */

#ifndef PHIGUARD_PLACES_H
#define PHIGUARD_PLACES_H

#include "program.h"

/* What the load or store INSN, of PROGRAM, accesses as a TYPE.  BASE is its
   first operand.  */
const struct pg_place *lower_place (const struct program *program,
				    const struct insn *insn,
				    const struct pg_expr *base,
				    const struct pg_type *type);

/* What the spelling of an address such as &RECORD->a[i] says, where PATH picks
   the array.  */
const struct pg_component *lower_element_path (enum path path,
					       const struct pg_expr *record);

/* The toy compiler's alias oracle; see pg_oracle.  */
bool may_overlap (const struct pg_place *a, const struct pg_place *b,
		  bool by_type);
bool may_read (const struct pg_stmt *stmt, const struct pg_place *place,
	       bool by_type);
bool sets_conflict (unsigned a, unsigned b);

#endif
