/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Proposes, for each new access, the old one that it stands for.  */

#include "core/search/search.h"

enum
{
  /* Looking at so many pairs of accesses counts as a step.  */
  PAIRS_PER_STEP = 4096
};

/* The grounds for pairing two accesses, best first.  */
enum kinship
{
  BOTH_LAST,
  SAME_STATEMENT,
  SAME_PLACE,
  PIECE,
  KINSHIPS
};

static bool
is_same_place (const struct pg_access *a, const struct pg_access *b)
{
  return a->address == b->address
	 && a->reference.place->size == b->reference.place->size
	 && a->reference.is_store == b->reference.is_store;
}

/* Whether STORE, of TRACE, is the last to its place before an effect or the
   exit sees it.  */

static bool
is_last (const struct pg_trace *trace, const struct pg_access *store)
{
  const struct pg_access *end = trace->accesses.at + trace->accesses.length;
  for (const struct pg_access *later = store + 1; later < end; later++)
    if (is_same_place (later, store)
	&& later->n_observers == store->n_observers)
      return false;
  return true;
}

static bool
are_kin (const struct pg_trace *traces, enum kinship kinship,
	 const struct pg_access *old, const struct pg_access *new)
{
  if (kinship == PIECE)
    return old->origin == new->origin;
  if (!is_same_place (old, new))
    return false;
  if (kinship == BOTH_LAST)
    return old->reference.is_store && is_last (&traces[PG_BEFORE], old)
	   && is_last (&traces[PG_AFTER], new);
  return kinship == SAME_PLACE || old->stmt->former_id == new->stmt->former_id;
}

void
pg_propose_partners (struct pg_proof *proof)
{
  struct pg_trace *traces = proof->run->traces;
  unsigned n_new = traces[PG_AFTER].accesses.length;
  if (!pg_spend (&proof->run->budget,
		 (traces[PG_BEFORE].accesses.length + n_new) * n_new
		   / PAIRS_PER_STEP))
    return;
  for (unsigned kinship = 0; kinship < KINSHIPS; kinship++)
    PG_FOR_EACH (new, traces[PG_AFTER].accesses)
      for (unsigned i = 0;
	   !new->partner &&i < traces[PG_BEFORE].accesses.length; i++)
	if (are_kin (traces, kinship, &traces[PG_BEFORE].accesses.at[i], new))
	  pg_pair_accesses (proof->run, &traces[PG_BEFORE].accesses.at[i],
			    new);
}
