/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Ticks off each claim of a new access, by evidence or by proof.  What ends up
   in memory is compared elsewhere.  */

#include "core/refinement/rules.h"

/* OFFSET bits after the address BASE, in the target's own order.  */

static struct pg_term *
in_bits (struct pg_term *base, int64_t offset)
{
  base = pg_concat (base, pg_constant (base->table, 3, 0));
  return pg_add (base, pg_like (base, (pg_bits) offset));
}

/* Require GOAL, which shows the CLAIMS of ACCESS.  */

static bool
require_claims (struct pg_proof *proof, const struct pg_access *access,
		unsigned claims, struct pg_term *goal)
{
  return pg_require (
    proof, &(struct pg_obligation){ goal, PG_CLAIMS_MORE, access->phase,
				    .access = access, .claims = claims });
}

/* How many bits after the start of its base object ACCESS begins.  */

static struct pg_term *
offset_in_base_object (struct pg_run *run, const struct pg_access *access)
{
  const struct pg_place *place = access->reference.place;
  struct pg_scope at_entry = { run, .side = PG_AFTER };
  struct pg_term *start = pg_evaluate (&at_entry, place->base_object->address);
  return in_bits (pg_sub (access->base, start), place->offset);
}

/* Whether ACCESS, whose offset varies, lies in its base object.  */

static struct pg_term *
lies_in_base_object (struct pg_run *run, const struct pg_access *access)
{
  const struct pg_place *place = access->reference.place;
  int64_t room = place->base_object->size - place->size;
  struct pg_term *offset = offset_in_base_object (run, access);
  return room < 0
	   ? pg_truth (&run->terms, false)
	   : pg_at_most (offset, pg_like (offset, (pg_bits) room), false);
}

/* GOAL, given what the old accesses to the address of ACCESS claim of it.  */

static struct pg_term *
given_old_claims (const struct pg_run *run, const struct pg_access *access,
		  struct pg_term *goal)
{
  PG_FOR_EACH (old, run->traces[PG_BEFORE].accesses)
    if (old->address == access->address && old->phase <= access->phase)
      goal = pg_implies (old->claims_of_pointer,
			 pg_implies (old->is_in_bounds, goal));
  return goal;
}

/* In an object that is aligned well enough, the offset alone decides.  */

static struct pg_term *
is_aligned (struct pg_run *run, const struct pg_access *access)
{
  const struct pg_place *place = access->reference.place;
  struct pg_term *address = in_bits (access->base, place->offset);
  if (place->base_object && place->base_object->alignment >= place->alignment
      && pg_is_constant (offset_in_base_object (run, access)))
    address = offset_in_base_object (run, access);
  struct pg_term *rest
    = pg_and (address, pg_like (address, (pg_bits) place->alignment - 1));
  return pg_eq (rest, pg_like (rest, (pg_bits) place->misalignment));
}

/* Whether the new load ACCESS takes the place of one of a type that its own
   cannot alias.  Neither its declaration nor an earlier access then shows its
   type, since the storage may have been reused.  */

static bool
replaces_other_type (const struct pg_run *run, const struct pg_access *access)
{
  unsigned alias_set = access->reference.place->path.alias_set;
  bool has_other = false;
  PG_FOR_EACH (old, run->traces[PG_BEFORE].accesses)
    {
      unsigned old_set = old->reference.place->path.alias_set;
      if (access->reference.is_store || !alias_set || old->reference.is_store
	  || old->is_past || old->n_overwrites != access->n_overwrites
	  || !pg_is (pg_are_apart (old, access), 0))
	continue;
      if (old_set == alias_set && old->address == access->address)
	return false;
      has_other
	|= old_set && !run->change->oracle->sets_conflict (old_set, alias_set);
    }
  return has_other;
}

/* Whether another thread may mind ACCESS.  A new load is harmless, but for
   ThreadSanitizer; and the iterations of a parallel loop are like threads that
   -fallow-store-data-races does not speak for.  */

static bool
can_race (const struct pg_run *run, const struct pg_access *access)
{
  const struct pg_oracle *oracle = run->change->oracle;
  const struct pg_function *fn = run->change->functions[PG_BEFORE];
  unsigned loop = fn->blocks[run->entry[PG_BEFORE].block].loop;
  while (loop && !fn->loops[loop].is_parallel)
    loop = fn->loops[loop].parent;
  if (!access->reference.is_store)
    return oracle->reports_races && !access->reference.place->is_private
	   && !pg_is_in_table (access->reference.place);
  return loop
	 || !(oracle->allows_store_races
	      || access->reference.place->is_private);
}

static bool
check_claims (struct pg_proof *proof, const struct pg_access *access)
{
  struct pg_run *run = proof->run;
  const struct pg_place *place = access->reference.place;
  const struct pg_base_object *object = place->base_object;
  unsigned only_by_path = replaces_other_type (run, access) ? PG_HAS_TYPE : 0;
  unsigned claims = pg_claims_of (&access->reference) | only_by_path;
  if (!can_race (run, access))
    claims &= ~PG_DOES_NOT_RACE;
  if (pg_has_type_of_partner (access))
    claims &= ~PG_HAS_TYPE;
  claims = pg_left_by_old_path (run, access, claims);
  claims = pg_left_by_history (proof, PG_AFTER, access, claims & ~only_by_path)
	   | (claims & only_by_path);

  if (object && (claims & PG_IS_THERE) && !object->may_be_freed
      && !pg_is_in_base_object (place))
    {
      if (!require_claims (proof, access, PG_IS_THERE,
			   lies_in_base_object (run, access)))
	return false;
      claims &= ~pg_claims_shown_by_base_object (place);
    }
  if ((claims & PG_IS_ALIGNED) && !(claims & PG_STORAGE_CLAIMS)
      && require_claims (
	proof, access, PG_IS_ALIGNED,
	given_old_claims (run, access, is_aligned (run, access))))
    claims &= ~PG_IS_ALIGNED;
  if ((claims & PG_IS_IN_BOUNDS) && !(claims & PG_STORAGE_CLAIMS)
      && require_claims (proof, access, PG_IS_IN_BOUNDS,
			 given_old_claims (run, access, access->is_in_bounds)))
    claims &= ~PG_IS_IN_BOUNDS;
  return !claims
	 || require_claims (proof, access, claims,
			    pg_truth (&run->terms, false));
}

bool
pg_check_access (struct pg_proof *proof, unsigned index)
{
  const struct pg_trace *new = &proof->run->traces[PG_AFTER];
  /* Backwards, since a store matters more than the load for it.  */
  const struct pg_access *access
    = &new->accesses.at[new->accesses.length - 1 - index];
  return (pg_is_unmoved (proof->run, access) || check_claims (proof, access))
	 && pg_check_against_partner (proof, access);
}
