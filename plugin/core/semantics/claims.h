/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What an access needs, or tells later passes, and what shows it to be true.
 */

#ifndef PHIGUARD_CLAIMS_H
#define PHIGUARD_CLAIMS_H

#include "core/semantics/provenance.h"

/* Sets of these are bits in an unsigned.  */
enum pg_access_claim
{
  /* About the storage: until it may be freed, or another thread may get it. */
  PG_IS_THERE = 1 << 0,
  PG_IS_WRITABLE = 1 << 1,
  PG_DOES_NOT_RACE = 1 << 2,
  PG_STORAGE_CLAIMS = PG_IS_THERE | PG_IS_WRITABLE | PG_DOES_NOT_RACE,

  /* About the address: for good.  */
  PG_IS_ALIGNED = 1 << 3,
  PG_IS_IN_BOUNDS = 1 << 4,
  PG_KEEPS_RESTRICT = 1 << 5,
  PG_NEVER_TRAPS = 1 << 6,

  /* About the contents: until they may be overwritten.  The first is for alias
     analysis, and the second for dependence analysis, which goes by components
     even under alias set 0.  A store makes the last two in case it puts back
     what was there.  */
  PG_HAS_TYPE = 1 << 7,
  PG_HAS_PATH = 1 << 8,
  PG_HAS_NO_PADDING_IN_USE = 1 << 9,
  PG_HOLDS_VALID_VALUE = 1 << 10,
  PG_CONTENT_CLAIMS
  = PG_HAS_TYPE | PG_HAS_PATH | PG_HAS_NO_PADDING_IN_USE | PG_HOLDS_VALID_VALUE
};

struct pg_reference
{
  const struct pg_place *place;
  bool is_store;
  /* The components of the place, and those of the pointer that it goes
     through, as P = &S->A[I] has them.  */
  const struct pg_container *containers, *containers_of_pointer;
};

unsigned pg_claims_of (const struct pg_reference *access);

/* The claims of ACCESS that follow from an access OLD that lies DISTANCE bits
   before it.  Bounds are compared by their spelling.  */
unsigned pg_claims_shown_by (const struct pg_reference *old,
			     const struct pg_reference *access,
			     int64_t distance);

/* Whether alias analysis has nothing to tell A and B apart by, if they
   are to one address.  */
bool pg_have_one_type (const struct pg_reference *a,
		       const struct pg_reference *b);

/* The bits round PLACE that an access to it shows to be readable.  */
struct pg_margins pg_readable_margins (const struct pg_place *place);

/* Whether PLACE lies at a constant offset inside its base object.  */
bool pg_is_in_base_object (const struct pg_place *place);

/* The claims about PLACE that follow if it lies in its base object, for as
   long as that is not freed.  */
unsigned pg_claims_shown_by_base_object (const struct pg_place *place);

#endif
