/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The rules.  Each returns true only if it has shown that its part of the
   current path is right.  */

#ifndef PHIGUARD_RULES_H
#define PHIGUARD_RULES_H

#include "core/refinement/refinement.h"

/* The whole path, whose two traces are complete.  */
bool pg_compare_traces (struct pg_proof *proof);

/* That the value NEW can do for OLD, of which SAME says more; and the same for
   all but their bits.  */
bool pg_compare_values (struct pg_proof *proof, const struct pg_value *old,
			const struct pg_value *new_value,
			struct pg_obligation same);
bool pg_compare_tags (struct pg_proof *proof, const struct pg_value *old,
		      const struct pg_value *new_value, unsigned phase);

/* That memory is the same, as EVENT sees it, or if that is null at the exit.
 */
bool pg_compare_memories (struct pg_proof *proof, struct pg_term *old,
			  struct pg_term *new_contents,
			  const struct pg_event *event);

/* These are for part number INDEX of its kind on the new path.  The crossings
   of the old path come after those of the new.  */
bool pg_check_hazard (struct pg_proof *proof, unsigned index);
bool pg_check_access (struct pg_proof *proof, unsigned index);
bool pg_check_crossing (struct pg_proof *proof, unsigned index);

/* That the new ACCESS leaves and finds the provenance and the type that the
   old code did; and that the OLD one, if it has no partner, leaves none.  */
bool pg_check_against_partner (struct pg_proof *proof,
			       const struct pg_access *access);
bool pg_check_old_access (struct pg_proof *proof, const struct pg_access *old);

/* Whether the new ACCESS has no type but that of its partner.  */
bool pg_has_type_of_partner (const struct pg_access *access);

/* Those of the CLAIMS of ACCESS, on SIDE, that neither its base object nor an
   access before the entry shows.  */
unsigned pg_left_by_history (struct pg_proof *proof, enum pg_side side,
			     const struct pg_access *access, unsigned claims);

/* Whether the new ACCESS is in the very statement of its partner, and has its
   address and provenance.  */
bool pg_is_unmoved (struct pg_run *run, const struct pg_access *access);

/* STMT has just been run on SIDE.  If what went before shows that its access
   cannot throw, and KNOWN does not say so yet, make it and return true.  */
bool pg_rule_out_throw (struct pg_proof *proof, enum pg_side side,
			const struct pg_stmt *stmt,
			struct pg_shortcuts *known);

#endif
