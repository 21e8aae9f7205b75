/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Checks the accesses of the new code.  */

#ifndef PHIGUARD_ACCESS_H
#define PHIGUARD_ACCESS_H

#include "core/prove/proof.h"

/* Require that each claim of each access on the current path is true.  */
void pg_check_accesses (struct pg_proof *proof);

/* Whether what went before ACCESS, the latest on SIDE, shows that its place is
   there, and for a store writable.  */
bool pg_cannot_fault (struct pg_proof *proof, enum pg_side side,
		      const struct pg_access *access);

/* Whether the new path lacks an old access to a place that was accessed before
   the entry too.  The pass may then know what is there, which the prover does
   not.  */
bool pg_may_reuse_contents (struct pg_proof *proof);

/* Whether one of the accesses from FIRST up to END, in one trace, may end the
   storage of PLACE.  */
bool pg_may_have_died (const struct pg_proof *proof,
		       const struct pg_access *first,
		       const struct pg_access *end,
		       const struct pg_place *place);

#endif
