/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What an access needs, or tells later passes, and what shows it to be true.
 */

#ifndef PHIGUARD_CLAIMS_H
#define PHIGUARD_CLAIMS_H

#include "core/ir/meaning.h"

/* Sets of these are bits in an unsigned.  */
enum pg_access_claim
{
  /* About the storage: until it may be freed, or another thread may get it. */
  PG_IS_THERE = 1 << 0,
  PG_IS_WRITABLE = 1 << 1,
  PG_IS_NOT_SHARED = 1 << 2,
  PG_STORAGE_CLAIMS = PG_IS_THERE | PG_IS_WRITABLE | PG_IS_NOT_SHARED,

  /* About the address: for good.  */
  PG_IS_ALIGNED = 1 << 3,
  PG_IS_IN_BOUNDS = 1 << 4,
  PG_KEEPS_RESTRICT = 1 << 5,
  PG_NEVER_TRAPS = 1 << 6,

  /* About the contents: until they may be overwritten.  A store makes the last
     two in case it puts back what was there.  */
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
  /* As in pg_access, or null if it is not on the path.  */
  const struct pg_term *root;
};

/* SIZE bits, from LEAD bits before an address as the terms have it.  */
struct pg_span
{
  int64_t lead, size;
};

/* What an access to PLACE shows to be there: FOR_READING, its whole record. */
struct pg_span pg_vouched_span (const struct pg_place *place,
				bool for_reading);

unsigned pg_claims_of (struct pg_reference access);

/* Whether ACCESS, which lies DISTANCE bits after OLD, is in the same object of
   the same type, and may be wherever in it that OLD implies.  */
bool pg_paths_agree (struct pg_reference old, struct pg_reference access,
		     int64_t distance);

/* The claims of ACCESS that follow from a VOUCHER that lies DISTANCE bits
   before it.  Bounds are compared by their spelling.  */
unsigned pg_claims_shown_by (struct pg_reference voucher,
			     struct pg_reference access, int64_t distance);

/* Whether PLACE lies at a constant offset inside its home.  */
bool pg_is_at_home (const struct pg_place *place);

/* The claims about PLACE that follow from its lying in its home, for as long
   as that is not freed.  */
unsigned pg_claims_shown_by_home (const struct pg_place *place);

#endif
