/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The rules.  Each returns true only if it has shown that its part of the
   current path is right.  */

#ifndef PHIGUARD_RULES_H
#define PHIGUARD_RULES_H

#include "core/refinement/refinement.h"

/* The whole path, whose two traces are complete.  */
bool pg_compare_traces (struct pg_proof *proof);

/* That the value NEW can do for OLD.  SAME says what they are the values of.
 */
bool pg_compare_values (struct pg_proof *proof, const struct pg_value *old,
			const struct pg_value *new_value,
			struct pg_obligation same);

/* The same, for all but their bits.  */
bool pg_compare_tags (struct pg_proof *proof, const struct pg_value *old,
		      const struct pg_value *new_value,
		      struct pg_obligation same);

/* That memory is the same, as EVENT sees it, or if that is null at the exit.
 */
bool pg_compare_memories (struct pg_proof *proof, struct pg_contents old,
			  struct pg_contents new_contents,
			  const struct pg_event *event);

/* These are for part number INDEX of its kind on the new path.  The crossings
   of the old path come after those of the new.  */
bool pg_check_hazard (struct pg_proof *proof, unsigned index);
bool pg_check_access (struct pg_proof *proof, unsigned index);
bool pg_check_crossing (struct pg_proof *proof, unsigned index);

/* That the stores leave the provenance and the types that the old ones did. */
bool pg_compare_stores (struct pg_proof *proof);

/* Those of the CLAIMS of ACCESS, on SIDE, that neither its base object nor an
   access before the entry shows.  */
unsigned pg_left_by_history (struct pg_proof *proof, enum pg_side side,
			     const struct pg_access *access, unsigned claims);

/* Whether the old path has the very same access.  */
bool pg_is_unmoved (struct pg_run *run, const struct pg_access *access);

/* Whether what went before ACCESS, the latest on SIDE, shows that its place is
   there, and for a store writable.  */
bool pg_cannot_fault (struct pg_proof *proof, enum pg_side side,
		      const struct pg_access *access);

/* Add to KNOWN what can be proved of STMT, which has just been run on SIDE and
   made the accesses from number FIRST on.  Return whether there was any.  */
bool pg_find_shortcuts (struct pg_proof *proof, enum pg_side side,
			const struct pg_stmt *stmt, unsigned first,
			struct pg_shortcuts *known);

#endif
