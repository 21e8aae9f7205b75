/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Requires each claim of each new access that nothing vouches for.  What ends
   up in memory is compared elsewhere.  */

#include "core/prove/access.h"

#include "core/prove/decide.h"
#include "core/prove/evaluate.h"
#include "core/prove/vouchers.h"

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
	  && pg_can_vouch (proof, (struct pg_sighting){ PG_BEFORE, old },
			   (struct pg_sighting){ PG_AFTER, access }))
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
  /* Or only the promise of a parallel loop stands in the way.  */
  is_likely |= place->cannot_race && reason == PG_ADDS_RACE;
  /* Or it splits an earlier load, by way of addresses that it spells anew.  */
  is_likely |= proof->change->rewrites_loads && !access->is_store;
  /* An address that is merely equal to an old one may reach another object,
     and a bit-field other neighbours. */
  if (require_claim (proof, access, lies_in_known_storage (proof, access),
		     reason, !is_likely))
    require_claim (proof, access, pg_truth (&proof->terms, false),
		   place->spill_before || place->spill_after
		     ? reason
		     : PG_CHANGES_PROVENANCE,
		   false);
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
    access->is_store ? PG_NOT_WRITABLE : PG_NOT_READABLE,
    access->is_store || !proof->change->rewrites_loads);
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

/* GOAL, given what the old accesses to the address of ACCESS claim about it.
 */

static struct pg_term *
given_old_claims (struct pg_proof *proof, const struct pg_access *access,
		  struct pg_term *goal)
{
  PG_FOR_EACH (old, proof->traces[PG_BEFORE].accesses)
    if (old->address == access->address && old->phase <= access->phase)
      {
	if (old->is_in_bounds)
	  goal = pg_or (goal, pg_not (old->is_in_bounds));
	if (old->claims_of_pointer)
	  goal = pg_or (goal, pg_not (old->claims_of_pointer));
      }
  return goal;
}

/* The new load ACCESS has the CLAIMS left.  If it takes the place of an old
   one that could see a store which it cannot, object to it and return true. */

static bool
object_to_type (struct pg_proof *proof, const struct pg_access *access,
		unsigned claims)
{
  const struct pg_place *place = access->place;
  const struct pg_sighting subject = { PG_AFTER, access };
  const struct pg_trace *trace = &proof->traces[PG_BEFORE];
  bool is_narrower = false, has_twin = false;
  PG_FOR_EACH (old, trace->accesses)
    if (!access->is_store && !old->is_store && !old->is_past
	&& place->alias_set && old->n_overwrites == access->n_overwrites
	&& pg_is (pg_disjoint (old->address, (unsigned) old->place->size,
			       access->address, (unsigned) place->size),
		  0))
      {
	is_narrower |= old->place->alias_set
			 ? !proof->change->oracle->sets_conflict (
			   old->place->alias_set, place->alias_set)
			 : (claims & PG_HAS_TYPE) != 0;
	/* One that comes after an access that may throw vouches for nothing.
	 */
	has_twin |= old->place->alias_set == place->alias_set
		    && old->address == access->address;
      }
  if (!is_narrower || has_twin
      || !pg_left_by_path (proof, PG_BEFORE, trace->accesses.length, subject,
			   PG_HAS_TYPE))
    return false;
  pg_require_impossible (
    proof, PG_CLAIMS_MORE,
    "the old code can read what was stored there as another type, "
    "and the new code cannot",
    false);
  return true;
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
		     { PG_HAS_PATH, PG_CLAIMS_MORE },
		     { PG_KEEPS_RESTRICT, PG_CLAIMS_RESTRICT },
		     { PG_NEVER_TRAPS, PG_CLAIMS_NO_TRAP } };
  const struct pg_place *place = access->place;
  const struct pg_sighting subject = { PG_AFTER, access };
  unsigned claims = pg_claims_of (pg_reference_of (access)), contradicted = 0;
  if (place->cannot_race && !is_in_parallel_loop (proof))
    claims &= ~PG_IS_NOT_SHARED;
  claims = pg_left_by_path (proof, PG_BEFORE,
			    proof->traces[PG_BEFORE].accesses.length, subject,
			    claims);
  /* If the old code stores there too, the fault is only in how it is done.  */
  bool is_new_store = access->is_store
		      && pg_left_by_path (
			proof, PG_BEFORE,
			claims ? proof->traces[PG_BEFORE].accesses.length : 0,
			subject, PG_IS_WRITABLE);
  claims = pg_left_by_history (proof, subject, claims, &contradicted);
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
	given_old_claims (
	  proof, access,
	  pg_eq (rest, pg_like (rest, (pg_bits) place->misalignment))),
	PG_CLAIMS_ALIGNMENT, true);
    }
  if (claims & PG_IS_IN_BOUNDS)
    require_claim (proof, access,
		   given_old_claims (proof, access, access->is_in_bounds),
		   PG_CLAIMS_BOUNDS, false);
  if (object_to_type (proof, access, claims))
    return;
  for (unsigned i = 0; i < sizeof unprovable / sizeof *unprovable; i++)
    if (claims & unprovable[i].claim)
      require_claim (proof, access, pg_truth (&proof->terms, false),
		     unprovable[i].claim == PG_HAS_TYPE && !is_new_store
		       ? PG_CLAIMS_MORE
		       : unprovable[i].reason,
		     is_new_store && (contradicted & unprovable[i].claim));
}

void
pg_check_accesses (struct pg_proof *proof)
{
  /* Stores first: the load of a value to be stored back is the lesser
     matter.  */
  for (unsigned stores = 2; stores-- > 0;)
    PG_FOR_EACH (access, proof->traces[PG_AFTER].accesses)
      if (access->is_store == stores && !pg_is_finished (proof)
	  && !pg_is_unmoved (proof, access))
	check_access (proof, access);
}
