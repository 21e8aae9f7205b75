/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A store leaves a provenance and a type for whatever reads it later, and
   equal bits do not show those.  So each access of the new code is paired with
   the old one that it stands for.  Partners must leave the same, one that has
   none must make no difference, and two that have changed places must be
   apart, unless nothing tells them from each other.  An access whose type has
   no partner has, in effect, changed places with all the others.  So this is
   wrong if P and Q may be equal, though it leaves the same bits:

     *(int *) p = 0;                   *(float *) q = 0;
     *(float *) q = 0;        =>       *(int *) p = 0;  */

#include "core/refinement/rules.h"

/* Whether ACCESS puts a value in memory.  The stores of an effect are compared
   with it.  */

static bool
leaves_value (const struct pg_run *run, const struct pg_access *access)
{
  return access->stored.bits && !access->is_past
	 && !pg_meaning_of (run->change, access->stmt)->is_clobber;
}

/* Whether the STORE on SIDE is overwritten before anything can see it.  The
   types of old accesses are known to be true.  */

static bool
is_overwritten (const struct pg_run *run, enum pg_side side,
		const struct pg_access *store)
{
  const struct pg_trace *trace = &run->traces[side];
  const struct pg_place *place = store->reference.place;
  for (const struct pg_access *later = store + 1;
       later < trace->accesses.at + trace->accesses.length
       && later->n_observers == store->n_observers
       && later->pure_calls == store->pure_calls;
       later++)
    if (!later->reference.is_store && !pg_are_plainly_apart (store, later)
	&& run->change->oracle->may_overlap (place, later->reference.place,
					     side == PG_BEFORE))
      return false;
    else if (later->reference.is_store && later->address == store->address
	     && later->reference.place->size >= place->size)
      return true;
  return false;
}

void
pg_pair_accesses (struct pg_run *run, struct pg_access *old,
		  struct pg_access *access)
{
  int64_t size = access->reference.place->size,
	  room = old->reference.place->size - size;
  if (access->partner || old->is_past || old->origin != access->origin
      || room < old->n_paired_bits
      || access->offset - old->offset > (pg_bits) room
      || old->reference.is_store != access->reference.is_store
      || leaves_value (run, old) != leaves_value (run, access)
      || (old->reference.is_store && old->n_observers != access->n_observers))
    return;
  for (unsigned i = 0;
       old->n_paired_bits && i < run->traces[PG_AFTER].accesses.length; i++)
    if (run->traces[PG_AFTER].accesses.at[i].partner == old
	&& !pg_are_plainly_apart (&run->traces[PG_AFTER].accesses.at[i],
				  access))
      return;
  access->partner = old;
  old->n_paired_bits += size;
}

/* Whether a store to PLACE may change what later loads are taken not to read.
 */

static bool
may_set_type (const struct pg_proof *proof, const struct pg_place *place)
{
  return proof->run->change->oracle->has_strict_aliasing
	 && !place->has_fixed_type;
}

/* A load may forget its record, but a store must leave that type or none.  */

bool
pg_has_type_of_partner (const struct pg_access *access)
{
  const struct pg_access *old = access->partner;
  if (!old || old->n_overwrites != access->n_overwrites)
    return false;
  const struct pg_place *place = access->reference.place;
  const struct pg_access_path *was = &old->reference.place->path;
  int64_t distance = (int64_t) (access->offset - old->offset);
  if (place->is_big_endian)
    distance = old->reference.place->size - place->size - distance;
  if (!(pg_claims_shown_by (&old->reference, &access->reference, distance)
	& PG_HAS_TYPE))
    return place->has_fixed_type && place->path.alias_set == was->alias_set;
  return !access->reference.is_store || place->has_fixed_type
	 || !place->path.alias_set
	 || place->path.alias_set == was->base_alias_set
	 || place->path.base_alias_set == was->base_alias_set;
}

/* The new STORE takes the place of OLD, or of a piece of it.  */

static bool
check_replacement (struct pg_proof *proof, const struct pg_access *old,
		   const struct pg_access *store)
{
  const struct pg_place *place = old->reference.place;
  return pg_compare_tags (proof, &old->stored, &store->stored, PG_LAST_PHASE)
	 && (pg_has_type_of_partner (store)
	     || pg_require_impossible (proof, PG_CLAIMS_MORE))
	 && (store->pure_calls == old->pure_calls
	     || !(may_set_type (proof, place) || place->type->can_hold_address)
	     || pg_require_impossible (proof, PG_CROSSES_CALL));
}

/* A STORE that the old code lacks must put back what it overwrites, and not
   just an equal address.  Its claims see to its type and its validity.  */

static bool
check_added_store (struct pg_proof *proof, const struct pg_access *store)
{
  const struct pg_trace *traces = proof->run->traces;
  const struct pg_source loaded = { store->overwritten, .stmt_id = 0 };
  const struct pg_value found
    = { store->overwritten, store->stored.type, .sources = &loaded },
    stored = { store->stored.bits, .sources = store->stored.sources };
  /* If the store before it ran again, that shows what is there.  */
  const struct pg_access *last = NULL;
  PG_FOR_EACH (old, traces[PG_BEFORE].accesses)
    last = old->is_past ? old : last;
  PG_FOR_EACH (other, traces[PG_AFTER].accesses)
    last = other < store && other->reference.is_store ? NULL : last;
  bool is_known
    = last && !store->n_overwrites && last->address == store->address
      && last->reference.place->size == store->reference.place->size;
  return !store->reference.place->type->can_hold_address
	 || is_overwritten (proof->run, PG_AFTER, store)
	 || pg_compare_tags (proof, is_known ? &last->stored : &found, &stored,
			     PG_LAST_PHASE);
}

/* The bits of an OLD store that was dropped are there without it, but not its
   provenance or its type.  */

bool
pg_check_old_access (struct pg_proof *proof, const struct pg_access *old)
{
  const struct pg_place *place = old->reference.place;
  return !leaves_value (proof->run, old) || old->n_paired_bits == place->size
	 || is_overwritten (proof->run, PG_BEFORE, old)
	 || (pg_compare_tags (proof, &old->stored,
			      &(struct pg_value){ .bits = old->stored.bits },
			      PG_LAST_PHASE)
	     && (!may_set_type (proof, place)
		 || pg_require_impossible (proof, PG_CLAIMS_MORE)));
}

/* Require that the accesses A and B be apart, unless both are loads.  */

static bool
require_apart (struct pg_proof *proof, const struct pg_access *a,
	       const struct pg_access *b, enum pg_reason reason)
{
  return (!a->reference.is_store && !b->reference.is_store)
	 || pg_are_plainly_apart (a, b)
	 || pg_require (proof,
			&(struct pg_obligation){ pg_are_apart (a, b), reason,
						 .phase = PG_LAST_PHASE });
}

/* Require that it make no difference that the old accesses FIRST and SECOND
   are now the other way round.  */

static bool
check_exchange (struct pg_proof *proof, const struct pg_access *first,
		const struct pg_access *second)
{
  if (first->reference.place->type->can_hold_address
      && second->reference.place->type->can_hold_address)
    return require_apart (proof, first, second, PG_CHANGES_PROVENANCE);
  return pg_have_one_type (&first->reference, &second->reference)
	 || require_apart (proof, first, second, PG_CLAIMS_MORE);
}

static bool
claims_type (const struct pg_access *access)
{
  return pg_claims_of (&access->reference) & PG_HAS_TYPE;
}

bool
pg_check_against_partner (struct pg_proof *proof,
			  const struct pg_access *access)
{
  const struct pg_access *old = access->partner;
  if (leaves_value (proof->run, access)
      && !(old ? check_replacement (proof, old, access)
	       : check_added_store (proof, access)))
    return false;
  bool has_borrowed_type
    = claims_type (access) && !pg_has_type_of_partner (access);
  PG_FOR_EACH (other, proof->run->traces[PG_AFTER].accesses)
    {
      if (old && other < access && other->partner && other->partner > old
	  && !check_exchange (proof, old, other->partner))
	return false;
      if (has_borrowed_type && other->n_overwrites == access->n_overwrites
	  && (other->reference.is_store || claims_type (other))
	  && !pg_have_one_type (&other->reference, &access->reference)
	  && !require_apart (proof, other, access, PG_CLAIMS_MORE))
	return false;
    }
  return true;
}
