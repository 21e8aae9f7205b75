/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds what vouches for an access: an old one on the same path, the storage
   that it lies in, or the history of the entry.  */

#include "core/prove/vouchers.h"

#include "core/prove/decide.h"
#include "core/prove/history.h"
#include "core/prove/provenance.h"

enum
{
  /* Looking at so many accesses counts as a step.  */
  ACCESSES_PER_STEP = 256
};

struct pg_reference
pg_reference_of (const struct pg_access *access)
{
  return (struct pg_reference){ access->place, access->is_store,
				access->root };
}

static const struct pg_meaning *
meaning_of (const struct pg_proof *proof, const struct pg_access *access)
{
  return pg_meaning_of (proof->change, access->stmt);
}

static bool
ends_storage_of (const struct pg_proof *proof, const struct pg_access *access,
		 const struct pg_place *place)
{
  return access->is_store && meaning_of (proof, access)->ends_storage
	 && proof->change->oracle->may_overlap (access->place, place, false);
}

bool
pg_may_have_died (const struct pg_proof *proof, const struct pg_access *first,
		  const struct pg_access *end, const struct pg_place *place)
{
  for (; first < end; first++)
    if (ends_storage_of (proof, first, place))
      return true;
  return false;
}

/* How many of the accesses before ACCESS, on SIDE, may end the storage of
   PLACE.  */

static unsigned
count_deaths (const struct pg_proof *proof, enum pg_side side,
	      const struct pg_access *access, const struct pg_place *place)
{
  unsigned count = 0;
  for (const struct pg_access *earlier = proof->traces[side].accesses.at;
       access->n_deaths && earlier < access; earlier++)
    count += !earlier->is_past && ends_storage_of (proof, earlier, place);
  return count;
}

bool
pg_can_vouch (const struct pg_proof *proof, struct pg_sighting voucher,
	      struct pg_sighting subject)
{
  const struct pg_access *old = voucher.access, *access = subject.access;
  return !old->is_past && old->phase <= access->phase
	 && old->n_barriers == access->n_barriers
	 && (meaning_of (proof, old)->kind != PG_EFFECT
	     || meaning_of (proof, access)->kind == PG_EFFECT)
	 && (!meaning_of (proof, old)->is_clobber
	     || meaning_of (proof, access)->is_clobber)
	 && count_deaths (proof, voucher.side, old, access->place)
	      == count_deaths (proof, subject.side, access, access->place);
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
  if (access->place->is_big_endian)
    *distance = old->place->size - access->place->size - *distance;
  return true;
}

bool
pg_have_one_type (const struct pg_access *first,
		  const struct pg_access *second)
{
  const struct pg_place *a = first->place, *b = second->place;
  if (!a->may_set_type && !b->may_set_type)
    return true;
  struct pg_reference one = pg_reference_of (first),
		      other = pg_reference_of (second);
  return a->alias_set == b->alias_set
	 && ((a->is_bare && b->is_bare)
	     || (pg_paths_agree (one, other, 0)
		 && pg_paths_agree (other, one, 0)));
}

/* Whether a store just like STORE comes before SUBJECT.  */

static bool
has_come_before (struct pg_proof *proof, const struct pg_access *store,
		 struct pg_sighting subject)
{
  const struct pg_access *earlier = proof->traces[subject.side].accesses.at;
  pg_spend (proof, (unsigned) (subject.access - earlier) / ACCESSES_PER_STEP);
  for (; earlier < subject.access; earlier++)
    if (earlier->is_store && earlier->address == store->address
	&& earlier->place->size == store->place->size
	&& pg_have_one_type (earlier, store))
      return true;
  return false;
}

/* Whether VOUCHER may speak of a type that the memory gets only after SUBJECT,
   or after something that sees what SUBJECT stores.  */

static bool
is_too_late (struct pg_proof *proof, struct pg_sighting voucher,
	     struct pg_sighting subject)
{
  const struct pg_access *old = voucher.access, *access = subject.access;
  if (access->is_store)
    return old->n_observers > access->n_observers
	   || (old->pure_calls && old->pure_calls != access->pure_calls);
  const struct pg_access *store = proof->traces[voucher.side].accesses.at;
  if (!pg_spend (proof, (unsigned) (old - store) / ACCESSES_PER_STEP))
    return true;
  for (; store <= old; store++)
    if (store->is_store && !store->is_past
	&& proof->change->oracle->may_overlap (store->place, old->place, true)
	&& (!proof->steps_left || !has_come_before (proof, store, subject)))
      return true;
  return false;
}

unsigned
pg_left_by_path (struct pg_proof *proof, enum pg_side side, unsigned n,
		 struct pg_sighting subject, unsigned claims)
{
  const struct pg_access *access = subject.access;
  pg_spend (proof, n / ACCESSES_PER_STEP);
  for (unsigned i = 0; i < n && claims; i++)
    {
      const struct pg_access *old = &proof->traces[side].accesses.at[i];
      int64_t distance;
      if (old->origin != access->origin
	  || !find_distance (old, access, &distance))
	continue;
      unsigned shown = pg_claims_shown_by (pg_reference_of (old),
					   pg_reference_of (access), distance)
		       & ~PG_IS_IN_BOUNDS;
      /* The old pointer may have been spelt with the new path.  */
      if ((claims & ~shown & PG_HAS_PATH) && access->path && old->sources
	  && pg_is (pg_reaches_as_much (
		      proof, old->sources,
		      pg_join_sources (access->sources, access->path)),
		    1))
	shown |= PG_HAS_PATH;
      if (old->is_in_bounds == access->is_in_bounds)
	shown |= PG_IS_IN_BOUNDS;
      if (old->n_overwrites != access->n_overwrites)
	shown &= ~PG_CONTENT_CLAIMS;
      if ((shown & claims & (PG_HAS_TYPE | PG_HAS_PATH))
	  && is_too_late (proof, (struct pg_sighting){ side, old }, subject))
	shown &= ~(unsigned) (PG_HAS_TYPE | PG_HAS_PATH);
      if ((shown & claims)
	  && pg_can_vouch (proof, (struct pg_sighting){ side, old }, subject)
	  && pg_is (pg_reaches_as_much (proof, old->sources, access->sources),
		    1))
	claims &= ~shown;
    }
  return claims;
}

/* Whether EXPR has the value on the path that it had at the entry.  */

static bool
is_fixed (const struct pg_proof *proof, const struct pg_expr *expr)
{
  if (expr->operation == PG_NAME)
    return !proof->traces[PG_AFTER].values[expr->number]
	   && !proof->traces[PG_BEFORE].values[expr->number];
  for (unsigned i = 0; i < expr->n_operands; i++)
    if (!is_fixed (proof, expr->operands[i]))
      return false;
  return true;
}

/* The claims of SUBJECT that cannot have turned false since the entry.  */

static unsigned
lasting_claims (const struct pg_proof *proof, struct pg_sighting subject)
{
  const struct pg_access *access = subject.access;
  const struct pg_place *place = access->place;
  if (!is_fixed (proof, place->base) || meaning_of (proof, access)->is_clobber)
    return 0;
  unsigned claims = ~0U;
  if (place->is_in_bounds && !is_fixed (proof, place->is_in_bounds))
    claims &= ~PG_IS_IN_BOUNDS;
  if (access->n_barriers || count_deaths (proof, subject.side, access, place))
    claims &= ~PG_STORAGE_CLAIMS;
  if (access->n_overwrites)
    claims &= ~PG_CONTENT_CLAIMS;
  if (!(pg_claims_of (pg_reference_of (access)) & claims & PG_CONTENT_CLAIMS))
    return claims;
  for (const struct pg_access *earlier
       = proof->traces[subject.side].accesses.at;
       earlier < access; earlier++)
    if (earlier->is_store
	&& proof->change->oracle->may_overlap (earlier->place, place, false))
      return claims & ~PG_CONTENT_CLAIMS;
  return claims;
}

unsigned
pg_left_by_history (struct pg_proof *proof, struct pg_sighting subject,
		    unsigned claims, unsigned *contradicted)
{
  const struct pg_place *place = subject.access->place;
  if (pg_is_at_home (place) && !place->home->may_be_freed)
    claims &= ~pg_claims_shown_by_home (place);
  unsigned sought = claims ? claims & lasting_claims (proof, subject) : 0;
  if (!sought)
    return claims;
  /* One access usually shows them all.  */
  if (pg_search_history (proof, pg_reference_of (subject.access), sought)
      == PG_SHOWN)
    return claims & ~sought;
  for (; sought; sought &= sought - 1)
    {
      unsigned claim = sought & -sought;
      enum pg_evidence evidence
	= pg_search_history (proof, pg_reference_of (subject.access), claim);
      if (evidence == PG_SHOWN)
	claims &= ~claim;
      else if (evidence == PG_CONTRADICTED)
	*contradicted |= claim;
    }
  return claims;
}

bool
pg_cannot_fault (struct pg_proof *proof, enum pg_side side,
		 const struct pg_access *access)
{
  struct pg_sighting subject = { side, access };
  unsigned contradicted = 0;
  unsigned claims = pg_left_by_path (
    proof, side, proof->traces[side].accesses.length - 1, subject,
    access->is_store ? PG_IS_THERE | PG_IS_WRITABLE : PG_IS_THERE);
  return !pg_left_by_history (proof, subject, claims, &contradicted);
}

bool
pg_is_unmoved (struct pg_proof *proof, const struct pg_access *access)
{
  PG_FOR_EACH (old, proof->traces[PG_BEFORE].accesses)
    if (old->stmt->id == access->stmt->id && old->is_store == access->is_store)
      return old->address == access->address
	     && old->is_in_bounds == access->is_in_bounds
	     && pg_can_vouch (proof, (struct pg_sighting){ PG_BEFORE, old },
			      (struct pg_sighting){ PG_AFTER, access })
	     && pg_is (
	       pg_reaches_as_much (proof, old->sources, access->sources), 1);
  return false;
}

static int64_t
count_loaded_bits (const struct pg_trace *trace)
{
  int64_t count = 0;
  PG_FOR_EACH (access, trace->accesses)
    count += access->is_store ? 0 : access->place->size;
  return count;
}

/* Whether the pass put a store where the old code has
   another access or none, to a place that was accessed before the entry.  */

static bool
may_store_again (struct pg_proof *proof)
{
  const struct pg_trace *old = &proof->traces[PG_BEFORE],
			*new = &proof->traces[PG_AFTER];
  for (unsigned i = 0;
       proof->change->is_by_statement && i < new->accesses.length; i++)
    if (new->accesses.at[i].is_store
	&& (i >= old->accesses.length || !old->accesses.at[i].is_store)
	&& pg_was_just_accessed (proof, new->accesses.at[i].place))
      return true;
  return false;
}

/* Whether a load has passed a store that is volatile or may throw.  That is
   taken to overwrite all memory, but the pass knows better.  */

static bool
has_passed_opaque_store (struct pg_proof *proof)
{
  bool has_store = false, has_passed = false;
  PG_FOR_EACH (event, proof->traces[PG_AFTER].events)
    {
      const struct pg_meaning *meaning
	= pg_meaning_of (proof->change, event->stmt);
      has_store |= event->stmt->memory_out
		   && (meaning->may_throw || meaning->is_volatile_access);
    }
  PG_FOR_EACH (old, proof->traces[PG_BEFORE].accesses)
    PG_FOR_EACH (access, proof->traces[PG_AFTER].accesses)
      has_passed |= !old->is_store && !access->is_store
		    && old->address == access->address
		    && old->n_overwrites != access->n_overwrites;
  return has_store && has_passed;
}

bool
pg_may_reuse_contents (struct pg_proof *proof)
{
  /* A load that is just gone may be from a constant, by any address; one that
     is new or wider may take over from earlier ones.  */
  if (proof->has_dead_store || may_store_again (proof)
      || has_passed_opaque_store (proof)
      || (proof->change->rewrites_loads
	  && count_loaded_bits (&proof->traces[PG_AFTER])
	       != count_loaded_bits (&proof->traces[PG_BEFORE])))
    return true;
  PG_FOR_EACH (old, proof->traces[PG_BEFORE].accesses)
    {
      bool is_kept = old->is_past;
      PG_FOR_EACH (access, proof->traces[PG_AFTER].accesses)
	is_kept |= access->address == old->address
		   && access->is_store == old->is_store;
      /* An aggregate may have been copied there, or from there, long before.
       */
      bool may_be_copy = proof->change->rewrites_loads && !old->is_store
			 && old->place->type->kind == PG_TYPE_OPAQUE;
      if (!is_kept
	  && (old->place->has_known_contents || may_be_copy
	      || (is_fixed (proof, old->place->base)
		  && pg_was_just_accessed (proof, old->place))))
	return true;
    }
  return false;
}
