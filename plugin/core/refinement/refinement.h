/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The face of the trusted prover; doc/model.md gives the argument in full.

   The invariant: whenever control crosses the edge of a region, both sides
   are at the same point, have had the same effects, hold the same memory, and
   agree on every shared name.  A name is shared if both sides define it, and
   either does so outside all regions or exports it from one.

   To show that a region keeps the invariant, the prover runs the old code
   symbolically along each path from each entry, then the new code under the
   conditions of that path, and compares the two traces.  */

#ifndef PHIGUARD_REFINEMENT_H
#define PHIGUARD_REFINEMENT_H

#include "core/decide/decide.h"

/* Judge each region of CHANGE, whose SSA form must be valid.  This is the
   only function that calls a region proved, whatever STRATEGY does.  */
void pg_prove_regions (struct pg_change *change,
		       const struct pg_strategy *strategy);

/* How many events both traces start with that are the same, but for their
   values and memory.  */
unsigned pg_count_same_events (const struct pg_run *run);

/* Make OLD the partner of the new ACCESS, if that is OLD or a piece of it that
   no other access is.  */
void pg_pair_accesses (struct pg_run *run, struct pg_access *old,
		       struct pg_access *access);

/* Whether the OLD access is sure to happen if ACCESS, on SIDE, does, with no
   chance for the storage to go in between.  OLD is on OLD_SIDE.  */
bool pg_can_be_evidence (const struct pg_run *run, enum pg_side old_side,
			 const struct pg_access *old, enum pg_side side,
			 const struct pg_access *access);

/* Those of the CLAIMS of the new ACCESS that no old one on the path shows.  */
unsigned pg_left_by_old_path (struct pg_run *run,
			      const struct pg_access *access, unsigned claims);

/* The claims of ACCESS, on SIDE, that cannot have turned false since the
   entry.  */
unsigned pg_lasting_claims (const struct pg_run *run, enum pg_side side,
			    const struct pg_access *access);

#endif
