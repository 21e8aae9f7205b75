/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the core is told only to choose its context, or to judge and word a
   counterexample.  No proof rests on these answers.  */

#ifndef PHIGUARD_HINTS_H
#define PHIGUARD_HINTS_H

#include "gcc/compat/gcc.h"

namespace phiguard
{

/* What the source calls NAME, or null.  */
const char *variable_of (tree name);

/* Whether GCC may know more about NAME, whose type is described as TYPE, than
   its facts tell.  */
bool has_approximate_facts (tree name, const pg_type *type);

/* Remember that BRANCH, which may be null, leads to an assumption about NAME;
   and recall it.  It may be long gone by then.  */
void note_branch_to_assumption (tree name, const gimple *branch);
const void *branch_to_assumption (tree name);

/* As in pg_oracle.  */
bool may_write (const pg_stmt *stmt, const pg_place *place);

/* Whether GCC knows the value of the object BASE.  */
bool has_known_contents (tree base);

/* Whether the base object BASE, which is not sure to be writable, is read-only
   only if the program casts a qualifier away.  */
bool is_likely_writable (tree base);

/* The witness of a defect in BLOCK, or PG_NONE, where WHAT is wrong.  */
const char *word_defect (pg_arena *arena, unsigned block, pg_reason reason,
			 const char *what);

} // namespace phiguard

#endif
