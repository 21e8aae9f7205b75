/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Shows each claim of each new access: by an old access on the same path, by
   the storage that it lies in, by the history of the entry, or by proof.  What
   ends up in memory is compared elsewhere.  */

#include "core/prove/access.h"

#include "core/prove/decide.h"
#include "core/prove/evaluate.h"
#include "core/prove/history.h"
#include "core/prove/provenance.h"

enum
{
  /* Looking at so many accesses counts as a step.  */
  ACCESSES_PER_STEP = 256
};

static struct pg_reference
reference_of (const struct pg_access *access)
{
  return (struct pg_reference){ access->place, access->is_store };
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
    count += ends_storage_of (proof, earlier, place);
  return count;
}

/* An access, and the side whose trace holds it.  */
struct sighting
{
  enum pg_side side;
  const struct pg_access *access;
};

/* Whether VOUCHER is sure to happen if SUBJECT does, with no chance for the
   storage to go in between.  */

static bool
can_vouch (const struct pg_proof *proof, struct sighting voucher,
	   struct sighting subject)
{
  const struct pg_access *old = voucher.access, *access = subject.access;
  return old->phase <= access->phase && old->n_barriers == access->n_barriers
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

/* Those of the CLAIMS of SUBJECT that none of the first N accesses on SIDE
   shows.  */

static unsigned
left_by_path (struct pg_proof *proof, enum pg_side side, unsigned n,
	      struct sighting subject, unsigned claims)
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
      unsigned shown = pg_claims_shown_by (reference_of (old),
					   reference_of (access), distance)
		       & ~PG_IS_IN_BOUNDS;
      if (old->is_in_bounds == access->is_in_bounds)
	shown |= PG_IS_IN_BOUNDS;
      if (old->n_overwrites != access->n_overwrites)
	shown &= ~PG_CONTENT_CLAIMS;
      if ((shown & claims)
	  && can_vouch (proof, (struct sighting){ side, old }, subject)
	  && pg_reaches_as_much (proof, old->sources, access->sources, true))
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
lasting_claims (const struct pg_proof *proof, struct sighting subject)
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
  if (!(pg_claims_of (reference_of (access)) & claims & PG_CONTENT_CLAIMS))
    return claims;
  for (const struct pg_access *earlier
       = proof->traces[subject.side].accesses.at;
       earlier < access; earlier++)
    if (earlier->is_store
	&& proof->change->oracle->may_overlap (earlier->place, place, false))
      return claims & ~PG_CONTENT_CLAIMS;
  return claims;
}

/* Those of the CLAIMS of SUBJECT that neither its home nor history shows.  Add
   to *CONTRADICTED those that history speaks against.  */

static unsigned
left_by_history (struct pg_proof *proof, struct sighting subject,
		 unsigned claims, unsigned *contradicted)
{
  const struct pg_place *place = subject.access->place;
  if (pg_is_at_home (place) && !place->home->may_be_freed)
    claims &= ~pg_claims_shown_by_home (place);
  unsigned sought = claims ? claims & lasting_claims (proof, subject) : 0;
  if (!sought)
    return claims;
  /* One access usually shows them all.  */
  if (pg_search_history (proof, reference_of (subject.access), sought)
      == PG_SHOWN)
    return claims & ~sought;
  for (; sought; sought &= sought - 1)
    {
      unsigned claim = sought & -sought;
      enum pg_evidence evidence
	= pg_search_history (proof, reference_of (subject.access), claim);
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
  struct sighting subject = { side, access };
  unsigned contradicted = 0;
  unsigned claims = left_by_path (
    proof, side, proof->traces[side].accesses.length - 1, subject,
    access->is_store ? PG_IS_THERE | PG_IS_WRITABLE : PG_IS_THERE);
  return !left_by_history (proof, subject, claims, &contradicted);
}

/* Whether the SIZE bits at ADDRESS lie in the ROOM bits at START.  */

static struct pg_term *
lies_within (struct pg_term *address, int64_t size, struct pg_term *start,
	     int64_t room)
{
  if (room < size)
    return pg_truth (address->table, false);
  return pg_at_most (pg_sub (address, start),
		     pg_like (address, (pg_bits) (room - size)), false);
}

/* The address of ACCESS in bits, in the target's own order.  */

static struct pg_term *
plain_address (const struct pg_access *access)
{
  struct pg_term *base
    = pg_concat (access->base, pg_constant (access->base->table, 3, 0));
  return pg_add (base, pg_like (base, (pg_bits) access->place->offset));
}

/* Whether ACCESS lies in what an old one on the path shows to be there.  */

static struct pg_term *
lies_in_known_storage (struct pg_proof *proof, const struct pg_access *access)
{
  const struct pg_place *place = access->place;
  struct pg_term *goal = pg_truth (&proof->terms, false);
  PG_FOR_EACH (old, proof->traces[PG_BEFORE].accesses)
    {
      struct pg_span span = pg_vouched_span (old->place, !access->is_store);
      if ((old->is_store || !access->is_store) && pg_spend (proof, 1)
	  && can_vouch (proof, (struct sighting){ PG_BEFORE, old },
			(struct sighting){ PG_AFTER, access }))
	goal = pg_or (
	  goal,
	  lies_within (
	    access->address, place->size,
	    pg_sub (old->address, pg_like (old->address, (pg_bits) span.lead)),
	    span.size));
    }
  return goal;
}

static bool
require_claim (struct pg_proof *proof, const struct pg_access *access,
	       struct pg_term *goal, enum pg_reason reason, bool can_refute)
{
  struct pg_obligation obligation
    = { goal,
	.phase = access->phase,
	.reason = reason,
	.cannot_refute = !can_refute,
	.is_forlorn = !can_refute && pg_is (goal, 0),
	.subject
	= access->is_store
	    ? "the old code did not store there, and the new code does"
	    : "the old code did not load from there, and the new code does" };
  if (reason == PG_CLAIMS_ALIGNMENT)
    obligation.subject = pg_format (
      &proof->arena,
      "the address is not aligned to %lld bytes, as the new access needs",
      (long long) access->place->alignment / 8);
  return pg_require (proof, &obligation);
}

/* Object to the storage CLAIMS of ACCESS, which nothing has shown.  */

static void
object_to_storage (struct pg_proof *proof, const struct pg_access *access,
		   unsigned claims)
{
  const struct pg_place *place = access->place;
  enum pg_reason reason = !access->is_store ? PG_NOT_READABLE
			  : claims & (PG_IS_THERE | PG_IS_WRITABLE)
			    ? PG_NOT_WRITABLE
			    : PG_ADDS_RACE;
  /* The compiler has grounds that only an odd program would belie.  */
  bool is_likely
    = pg_is_at_home (place)
	? (!access->is_store
	   || place->home->writability != PG_MAY_BE_READ_ONLY)
	    && (!(claims & PG_IS_NOT_SHARED) || place->cannot_race)
	: place->is_marked_not_to_trap && !place->home;
  /* An address that is merely equal to an old one may reach another object. */
  if (require_claim (proof, access, lies_in_known_storage (proof, access),
		     reason, !is_likely))
    require_claim (proof, access, pg_truth (&proof->terms, false),
		   PG_CHANGES_PROVENANCE, false);
}

/* Those of the CLAIMS of ACCESS that are left if it can be proved to lie in
   its home, at an offset that varies.  */

static unsigned
left_by_proof (struct pg_proof *proof, const struct pg_access *access,
	       unsigned claims)
{
  const struct pg_place *place = access->place;
  const struct pg_home *home = place->home;
  if (!home || home->may_be_freed || pg_is_at_home (place)
      || !(claims & PG_IS_THERE))
    return claims;
  struct pg_scope at_entry = { proof, .side = PG_AFTER };
  struct pg_term *start = pg_concat (pg_evaluate (&at_entry, home->address),
				     pg_constant (&proof->terms, 3, 0));
  require_claim (
    proof, access,
    lies_within (plain_address (access), place->size, start, home->size),
    access->is_store ? PG_NOT_WRITABLE : PG_NOT_READABLE, true);
  return claims & ~pg_claims_shown_by_home (place);
}

static bool
is_in_parallel_loop (const struct pg_proof *proof)
{
  const struct pg_function *fn = proof->change->functions[PG_BEFORE];
  unsigned loop = fn->blocks[proof->entry[PG_BEFORE].block].loop;
  while (loop && !fn->loops[loop].is_parallel)
    loop = fn->loops[loop].parent;
  return loop;
}

/* Whether the old path has the very same access.  */

static bool
is_unmoved (struct pg_proof *proof, const struct pg_access *access)
{
  PG_FOR_EACH (old, proof->traces[PG_BEFORE].accesses)
    if (old->stmt->id == access->stmt->id && old->is_store == access->is_store)
      return old->address == access->address
	     && old->is_in_bounds == access->is_in_bounds
	     && can_vouch (proof, (struct sighting){ PG_BEFORE, old },
			   (struct sighting){ PG_AFTER, access })
	     && pg_reaches_as_much (proof, old->sources, access->sources,
				    true);
  return false;
}

static void
check_access (struct pg_proof *proof, const struct pg_access *access)
{
  static const struct
  {
    enum pg_access_claim claim;
    enum pg_reason reason;
  } unprovable[] = { { PG_HAS_NO_PADDING_IN_USE, PG_LOSES_BYTES },
		     { PG_HOLDS_VALID_VALUE, PG_STORES_BACK_INVALID },
		     { PG_HAS_TYPE, PG_CHANGES_DYNAMIC_TYPE },
		     { PG_KEEPS_RESTRICT, PG_CLAIMS_RESTRICT },
		     { PG_NEVER_TRAPS, PG_CLAIMS_NO_TRAP } };
  const struct pg_place *place = access->place;
  const struct sighting subject = { PG_AFTER, access };
  unsigned claims = pg_claims_of (reference_of (access)), contradicted = 0;
  if (place->cannot_race && !is_in_parallel_loop (proof))
    claims &= ~PG_IS_NOT_SHARED;
  claims
    = left_by_path (proof, PG_BEFORE, proof->traces[PG_BEFORE].accesses.length,
		    subject, claims);
  /* If the old code stores there too, the fault is only in how it is done.  */
  bool is_new_store
    = access->is_store
      && left_by_path (proof, PG_BEFORE,
		       claims ? proof->traces[PG_BEFORE].accesses.length : 0,
		       subject, PG_IS_WRITABLE);
  claims = left_by_history (proof, subject, claims, &contradicted);
  claims = left_by_proof (proof, access, claims);
  /* What is derived from a home and is there at all, is in it.  */
  if (place->home && !(claims & PG_IS_THERE))
    claims &= ~(pg_claims_shown_by_home (place)
		& (PG_IS_WRITABLE | PG_NEVER_TRAPS));
  if (claims & PG_STORAGE_CLAIMS)
    {
      object_to_storage (proof, access, claims);
      return;
    }

  if (claims & PG_IS_ALIGNED)
    {
      struct pg_term *address = plain_address (access);
      struct pg_term *rest
	= pg_and (address, pg_like (address, (pg_bits) place->alignment - 1));
      require_claim (
	proof, access,
	pg_eq (rest, pg_like (rest, (pg_bits) place->misalignment)),
	PG_CLAIMS_ALIGNMENT, true);
    }
  if (claims & PG_IS_IN_BOUNDS)
    require_claim (proof, access, access->is_in_bounds, PG_CLAIMS_BOUNDS,
		   false);
  for (unsigned i = 0; i < sizeof unprovable / sizeof *unprovable; i++)
    if (claims & unprovable[i].claim)
      require_claim (proof, access, pg_truth (&proof->terms, false),
		     unprovable[i].claim == PG_HAS_TYPE && !is_new_store
		       ? PG_CLAIMS_MORE
		       : unprovable[i].reason,
		     is_new_store && (contradicted & unprovable[i].claim));
}

bool
pg_may_reuse_contents (struct pg_proof *proof)
{
  PG_FOR_EACH (old, proof->traces[PG_BEFORE].accesses)
    {
      bool is_kept = false;
      PG_FOR_EACH (access, proof->traces[PG_AFTER].accesses)
	is_kept |= access->address == old->address
		   && access->is_store == old->is_store;
      if (!is_kept && is_fixed (proof, old->place->base)
	  && pg_was_just_accessed (proof, old->place))
	return true;
    }
  return false;
}

void
pg_check_accesses (struct pg_proof *proof)
{
  /* Stores first: the load of a value to be stored back is the lesser
     matter.  */
  for (unsigned stores = 2; stores-- > 0;)
    PG_FOR_EACH (access, proof->traces[PG_AFTER].accesses)
      if (access->is_store == stores && !pg_is_finished (proof)
	  && !is_unmoved (proof, access))
	check_access (proof, access);
}
