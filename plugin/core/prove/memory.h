/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Loads and stores as terms.  */

#ifndef PHIGUARD_MEMORY_H
#define PHIGUARD_MEMORY_H

#include "core/prove/evaluate.h"

/* SIZE bits, from LEAD bits before an address.  */
struct pg_span
{
  int64_t lead, size;
};

/* What an access to PLACE shows to be there: FOR_READING, its whole record. */
struct pg_span pg_vouched_span (const struct pg_place *place,
				bool for_reading);
struct pg_term *pg_load (struct pg_scope *scope, const struct pg_expr *load);
void pg_store (struct pg_scope *scope, const struct pg_meaning *store);

/* Add to CLAIM what alias analysis knows about the old accesses up to PHASE.
   Return false if there were too many to say it all.  */
bool pg_assume_no_aliasing (struct pg_proof *proof, struct pg_claim *claim,
			    unsigned phase);

#endif
