/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What shows the claims of an access to be true.  */

#ifndef PHIGUARD_VOUCHERS_H
#define PHIGUARD_VOUCHERS_H

#include "core/prove/claims.h"
#include "core/prove/proof.h"

/* An access, and the side whose trace holds it.  */
struct pg_sighting
{
  enum pg_side side;
  const struct pg_access *access;
};

struct pg_reference pg_reference_of (const struct pg_access *access);

/* Whether alias analysis has nothing to tell the two accesses apart by, if
   they are to one address.  */
bool pg_have_one_type (const struct pg_access *first,
		       const struct pg_access *second);

/* Whether VOUCHER is sure to happen if SUBJECT does, with no chance for the
   storage to go in between.  */
bool pg_can_vouch (const struct pg_proof *proof, struct pg_sighting voucher,
		   struct pg_sighting subject);

/* Whether the old path has the very same access.  */
bool pg_is_unmoved (struct pg_proof *proof, const struct pg_access *access);

/* Those of the CLAIMS of SUBJECT that none of the first N accesses on SIDE
   shows.  */
unsigned pg_left_by_path (struct pg_proof *proof, enum pg_side side,
			  unsigned n, struct pg_sighting subject,
			  unsigned claims);

/* Those of the CLAIMS of SUBJECT that neither its home nor history shows.  Add
   to *CONTRADICTED those that history speaks against.  */
unsigned pg_left_by_history (struct pg_proof *proof,
			     struct pg_sighting subject, unsigned claims,
			     unsigned *contradicted);

/* Whether what went before ACCESS, the latest on SIDE, shows that its place is
   there, and for a store writable.  */
bool pg_cannot_fault (struct pg_proof *proof, enum pg_side side,
		      const struct pg_access *access);

/* Whether the new path lacks an old access, or has a new store, to a place
   that was accessed before the entry too, or is constant.  The pass may then
   know what is there, which the prover does not.  */
bool pg_may_reuse_contents (struct pg_proof *proof);

/* Whether one of the accesses from FIRST up to END, in one trace, may end the
   storage of PLACE.  */
bool pg_may_have_died (const struct pg_proof *proof,
		       const struct pg_access *first,
		       const struct pg_access *end,
		       const struct pg_place *place);

#endif
