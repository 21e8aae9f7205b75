/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds what shows the claims of an access: an old access on the same path,
   the object that it lies in, or an access before the entry.  */

#include "core/refinement/rules.h"

/* How many of the accesses before ACCESS, on SIDE, may end the storage of
   PLACE.  */

static unsigned
count_deaths (const struct pg_run *run, enum pg_side side,
	      const struct pg_access *access, const struct pg_place *place)
{
  unsigned count = 0;
  for (const struct pg_access *earlier = run->traces[side].accesses.at;
       access->n_deaths && earlier < access; earlier++)
    count += !earlier->is_past && pg_ends_storage_of (run, earlier, place);
  return count;
}

bool
pg_can_be_evidence (const struct pg_run *run, enum pg_side old_side,
		    const struct pg_access *old, enum pg_side side,
		    const struct pg_access *access)
{
  const struct pg_meaning *was = pg_meaning_of (run->change, old->stmt),
			  *is = pg_meaning_of (run->change, access->stmt);
  const struct pg_place *place = access->reference.place;
  return !old->is_past && old->phase <= access->phase
	 && old->n_barriers == access->n_barriers
	 && (was->kind != PG_EFFECT || is->kind == PG_EFFECT)
	 && (!was->is_clobber || is->is_clobber)
	 && count_deaths (run, old_side, old, place)
	      == count_deaths (run, side, access, place);
}

/* Set *DISTANCE to how many bits after OLD the place of ACCESS lies, and
   return whether that is a fair constant.  */

static bool
find_distance (const struct pg_access *old, const struct pg_access *access,
	       int64_t *distance)
{
  const pg_bits limit = (pg_bits) 1 << 61,
		mask = pg_mask (old->address->width);
  pg_bits ahead = (access->offset - old->offset) & mask,
	  behind = -ahead & mask;
  if (old->origin != access->origin || (ahead >= limit && behind >= limit))
    return false;
  *distance = ahead <= behind ? (int64_t) ahead : -(int64_t) behind;
  if (access->reference.place->is_big_endian)
    *distance
      = old->reference.place->size - access->reference.place->size - *distance;
  return true;
}

/* Whether OLD may speak of a type that the memory gets only after ACCESS, or
   after something that sees what ACCESS stores:

     *(float *) p = 1;               x = *(float *) q;
     x = *(float *) q;       =>      *(float *) p = 1;  */

static bool
is_too_late (struct pg_run *run, enum pg_side old_side,
	     const struct pg_access *old, const struct pg_access *access)
{
  if (access->reference.is_store)
    return old->n_observers > access->n_observers
	   || (old->pure_calls && old->pure_calls != access->pure_calls);
  const struct pg_access *store = run->traces[old_side].accesses.at;
  if (!pg_spend (&run->budget, (unsigned) (old - store) / PG_LOOKS_PER_STEP))
    return true;
  for (; store <= old; store++)
    if (store->reference.is_store && !store->is_past
	&& run->change->oracle->may_overlap (store->reference.place,
					     old->reference.place, true))
      return true;
  return false;
}

static bool
reaches_as_much (struct pg_run *run, const struct pg_access *old,
		 const struct pg_access *access)
{
  return pg_is (pg_reaches_as_much (run, old->sources, access->sources, true),
		1);
}

/* Those of the CLAIMS of ACCESS, on SIDE, that none of the first N accesses on
   OLD_SIDE shows.  A fault goes BY_ADDRESS alone, whatever the provenance.  */

static unsigned
left_by_path (struct pg_run *run, enum pg_side old_side, unsigned n,
	      enum pg_side side, const struct pg_access *access,
	      unsigned claims, bool by_address)
{
  pg_spend (&run->budget, n / PG_LOOKS_PER_STEP);
  for (unsigned i = 0; i < n && claims; i++)
    {
      const struct pg_access *old = &run->traces[old_side].accesses.at[i];
      int64_t distance;
      if (!find_distance (old, access, &distance))
	continue;
      unsigned shown
	= pg_claims_shown_by (&old->reference, &access->reference, distance)
	  & ~PG_IS_IN_BOUNDS;
      if (old->is_in_bounds == access->is_in_bounds)
	shown |= PG_IS_IN_BOUNDS;
      if (old->n_overwrites != access->n_overwrites)
	shown &= ~PG_CONTENT_CLAIMS;
      if ((shown & claims & (PG_HAS_TYPE | PG_HAS_PATH))
	  && is_too_late (run, old_side, old, access))
	shown &= ~(unsigned) (PG_HAS_TYPE | PG_HAS_PATH);
      if ((shown & claims)
	  && pg_can_be_evidence (run, old_side, old, side, access)
	  && (by_address || reaches_as_much (run, old, access)))
	claims &= ~shown;
    }
  return claims;
}

unsigned
pg_left_by_old_path (struct pg_run *run, const struct pg_access *access,
		     unsigned claims)
{
  return left_by_path (run, PG_BEFORE, run->traces[PG_BEFORE].accesses.length,
		       PG_AFTER, access, claims, false);
}

/* Whether EXPR has the value on the path that it had at the entry.  */

static bool
is_fixed (const struct pg_run *run, const struct pg_expr *expr)
{
  if (expr->operation == PG_NAME)
    return !run->traces[PG_AFTER].values[expr->number]
	   && !run->traces[PG_BEFORE].values[expr->number];
  for (unsigned i = 0; i < expr->n_operands; i++)
    if (!is_fixed (run, expr->operands[i]))
      return false;
  return true;
}

unsigned
pg_lasting_claims (const struct pg_run *run, enum pg_side side,
		   const struct pg_access *access)
{
  const struct pg_place *place = access->reference.place;
  if (!is_fixed (run, place->base)
      || pg_meaning_of (run->change, access->stmt)->is_clobber)
    return 0;
  unsigned claims = pg_claims_of (&access->reference);
  if (place->is_in_bounds && !is_fixed (run, place->is_in_bounds))
    claims &= ~PG_IS_IN_BOUNDS;
  if (access->n_barriers || count_deaths (run, side, access, place))
    claims &= ~PG_STORAGE_CLAIMS;
  if (access->n_overwrites)
    claims &= ~PG_CONTENT_CLAIMS;
  for (const struct pg_access *earlier = run->traces[side].accesses.at;
       (claims & PG_CONTENT_CLAIMS) && earlier < access; earlier++)
    if (earlier->reference.is_store
	&& run->change->oracle->may_overlap (earlier->reference.place, place,
					     false))
      claims &= ~PG_CONTENT_CLAIMS;
  return claims;
}

unsigned
pg_left_by_history (struct pg_proof *proof, enum pg_side side,
		    const struct pg_access *access, unsigned claims)
{
  const struct pg_reference *reference = &access->reference;
  const struct pg_place *place = reference->place;
  const struct pg_stmt *blocker;
  if (pg_is_in_base_object (place) && !place->base_object->may_be_freed)
    claims &= ~pg_claims_shown_by_base_object (place);
  unsigned sought
    = claims ? claims & pg_lasting_claims (proof->run, side, access) : 0;
  /* One access usually shows them all.  */
  if (!sought || pg_history_shows (&proof->past, reference, sought, &blocker))
    claims &= ~sought;
  else
    for (; sought; sought &= sought - 1)
      if (pg_history_shows (&proof->past, reference, sought & -sought,
			    &blocker))
	claims &= ~(sought & -sought);

  /* What is derived from an object and is there at all, is in it.  */
  const struct pg_expr *address
    = claims && place->base->operation == PG_NAME
	? pg_defining_expr (proof->run->change, side, place->base->number)
	: NULL;
  if (address && address->addressed && !place->base_object)
    place = address->addressed;
  if (place->base_object && !(claims & PG_IS_THERE))
    claims &= ~(pg_claims_shown_by_base_object (place)
		& (PG_IS_WRITABLE | PG_NEVER_TRAPS));
  return claims;
}

bool
pg_rule_out_throw (struct pg_proof *proof, enum pg_side side,
		   const struct pg_stmt *stmt, struct pg_shortcuts *known)
{
  const struct pg_meaning *meaning = pg_meaning_of (proof->run->change, stmt);
  const struct pg_trace *trace = &proof->run->traces[side];
  if (!meaning->may_throw || meaning->kind == PG_EFFECT || known->cannot_throw)
    return false;
  const struct pg_access *access
    = &trace->accesses.at[trace->accesses.length - 1];
  /* What shows it of one spelling of the address may not of the other.  */
  if (stmt->is_edited && !access->object && proof->run->change->rewrites_loads)
    return false;
  unsigned claims = (access->object ? 0 : PG_IS_THERE)
		    | (access->reference.is_store ? PG_IS_WRITABLE : 0);
  claims = left_by_path (proof->run, side, trace->accesses.length - 1, side,
			 access, claims, true);
  if (side == PG_AFTER)
    claims = left_by_path (proof->run, PG_BEFORE, proof->past.n_accesses, side,
			   access, claims, true);
  known->cannot_throw = !pg_left_by_history (proof, side, access, claims);
  return known->cannot_throw;
}

bool
pg_is_unmoved (struct pg_run *run, const struct pg_access *access)
{
  const struct pg_access *old = access->partner;
  return old && old->stmt->id == access->stmt->id
	 && old->is_in_bounds == access->is_in_bounds
	 && pg_can_be_evidence (run, PG_BEFORE, old, PG_AFTER, access)
	 && reaches_as_much (run, old, access);
}
