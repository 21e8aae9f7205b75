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

enum
{
  /* Looking at so many pairs of accesses counts as a step.  */
  PAIRS_PER_STEP = 4096
};

struct pairing
{
  struct pg_proof *proof;
  const struct pg_trace *old, *new;
  /* By new access, the old one that it is or is a piece of; or null.  */
  const struct pg_access **partners;
  /* By old access, how many of its bits have a partner.  */
  int64_t *covered;
};

static bool
is_same_place (const struct pg_access *a, const struct pg_access *b)
{
  return a->address == b->address
	 && a->reference.place->size == b->reference.place->size
	 && a->reference.is_store == b->reference.is_store;
}

/* Whether the store STORE, of TRACE, is the last to its place before an effect
   or the exit sees it.  */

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

/* Whether anything may see what STORE, of TRACE, leaves.  */

static bool
may_be_seen (const struct pg_trace *trace, const struct pg_access *store)
{
  const struct pg_access *end = trace->accesses.at + trace->accesses.length;
  bool is_read = store->pure_calls != trace->state.pure_calls;
  for (const struct pg_access *later = store + 1; !is_read && later < end;
       later++)
    is_read = !later->reference.is_store;
  return is_read || is_last (trace, store);
}

/* Whether ACCESS puts a value in memory.  The stores of an effect are compared
   with it.  */

static bool
leaves_value (const struct pg_proof *proof, const struct pg_access *access)
{
  return access->stored.bits && !access->is_past
	 && !pg_meaning_of (proof->run->change, access->stmt)->is_clobber;
}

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
are_kin (const struct pairing *pairing, enum kinship kinship,
	 const struct pg_access *old, const struct pg_access *new)
{
  int64_t room = old->reference.place->size - new->reference.place->size;
  if (old->reference.is_store != new->reference.is_store
      || old->origin != new->origin || old->is_past
      || leaves_value (pairing->proof, old)
	   != leaves_value (pairing->proof, new)
      || (old->reference.is_store && old->n_observers != new->n_observers))
    return false;
  if (kinship == PIECE)
    return room > 0 && new->offset - old->offset <= (pg_bits) room;
  return is_same_place (old, new)
	 && (kinship == BOTH_LAST
	       ? old->reference.is_store && is_last (pairing->old, old)
		   && is_last (pairing->new, new)
	       : kinship == SAME_PLACE
		   || old->stmt->former_id == new->stmt->former_id);
}

/* Whether OLD has room for the new access number INDEX.  */

static bool
has_room (const struct pairing *pairing, const struct pg_access *old,
	  unsigned index)
{
  const struct pg_access *accesses = pairing->new->accesses.at;
  int64_t left = old->reference.place->size
		 - accesses[index].reference.place->size
		 - pairing->covered[old - pairing->old->accesses.at];
  for (unsigned j = 0; left >= 0 && j < index; j++)
    if (pairing->partners[j] == old
	&& !pg_are_plainly_apart (&accesses[j], &accesses[index]))
      return false;
  return left >= 0;
}

static void
pair_accesses (const struct pairing *pairing, enum kinship kinship)
{
  for (unsigned j = 0; j < pairing->new->accesses.length; j++)
    for (unsigned i = 0;
	 !pairing->partners[j] && i < pairing->old->accesses.length; i++)
      {
	const struct pg_access *old = &pairing->old->accesses.at[i],
			       *new = &pairing->new->accesses.at[j];
	if (are_kin (pairing, kinship, old, new) && has_room (pairing, old, j))
	  {
	    pairing->partners[j] = old;
	    pairing->covered[i] += new->reference.place->size;
	  }
      }
}

/* Whether a store to PLACE may change what later loads are taken not to read.
 */

static bool
may_set_type (const struct pg_proof *proof, const struct pg_place *place)
{
  return proof->run->change->oracle->has_strict_aliasing
	 && !place->has_fixed_type;
}

/* Whether the types of ACCESS say only what those of its partner OLD do.  A
   load may forget its record, but a store must leave that type or none.  */

static bool
has_no_other_type (const struct pg_access *old, const struct pg_access *access)
{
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

static bool
require_impossible (struct pg_proof *proof, enum pg_reason reason)
{
  return pg_require_impossible (proof,
				(struct pg_obligation){ .reason = reason });
}

/* Require that STORED, which is equal to what OLD leaves, can do for that.  */

static bool
compare_tags (struct pg_proof *proof, const struct pg_access *store,
	      const struct pg_value *old, const struct pg_value *stored)
{
  return pg_compare_tags (
    proof, old, stored,
    (struct pg_obligation){ .phase = PG_LAST_PHASE,
			    .type = store->reference.place->type });
}

/* The new STORE takes the place of OLD, or of a piece of it.  */

static bool
check_replacement (struct pg_proof *proof, const struct pg_access *old,
		   const struct pg_access *store)
{
  const struct pg_place *place = old->reference.place;
  return compare_tags (proof, old, &old->stored, &store->stored)
	 && (has_no_other_type (old, store)
	     || require_impossible (proof, PG_CLAIMS_MORE))
	 && (store->pure_calls == old->pure_calls
	     || !(may_set_type (proof, place) || place->type->can_hold_address)
	     || require_impossible (proof, PG_CROSSES_CALL));
}

/* A STORE that the old code lacks must put back what it overwrites, and not
   just an equal address.  Its claims see to its type and its validity.  */

static bool
check_added_store (struct pg_proof *proof, const struct pg_access *store)
{
  const struct pg_source loaded = { store->overwritten, .stmt_id = 0 };
  const struct pg_value old
    = { store->overwritten, .sources = &loaded },
    stored = { store->stored.bits, .sources = store->stored.sources };
  return !store->reference.place->type->can_hold_address
	 || compare_tags (proof, store, &old, &stored);
}

/* The bits of the OLD store are there without it, but not its provenance or
   its type.  */

static bool
check_dropped_store (struct pg_proof *proof, const struct pg_access *old)
{
  return compare_tags (proof, old, &old->stored,
		       &(struct pg_value){ .bits = old->stored.bits })
	 && (!may_set_type (proof, old->reference.place)
	     || require_impossible (proof, PG_CLAIMS_MORE));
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

/* Any old access on the path may show the type of the new ACCESS.  That holds
   only if no other type gets in between.  */

static bool
check_borrowed_type (const struct pairing *pairing,
		     const struct pg_access *access)
{
  PG_FOR_EACH (other, pairing->new->accesses)
    if (other->n_overwrites == access->n_overwrites
	&& (other->reference.is_store || claims_type (other))
	&& !pg_have_one_type (&other->reference, &access->reference)
	&& !require_apart (pairing->proof, other, access, PG_CLAIMS_MORE))
      return false;
  return true;
}

static bool
check_new_access (const struct pairing *pairing, unsigned index)
{
  struct pg_proof *proof = pairing->proof;
  const struct pg_access *new = &pairing->new->accesses.at[index],
			 *old = pairing->partners[index];
  if (leaves_value (proof, new)
      && !(old ? check_replacement (proof, old, new)
	       : !may_be_seen (pairing->new, new)
		   || check_added_store (proof, new)))
    return false;
  for (unsigned i = 0; old && i < index; i++)
    if (pairing->partners[i] && pairing->partners[i] > old
	&& !check_exchange (proof, old, pairing->partners[i]))
      return false;
  return !claims_type (new) || (old && has_no_other_type (old, new))
	 || check_borrowed_type (pairing, new);
}

bool
pg_compare_stores (struct pg_proof *proof)
{
  struct pg_run *run = proof->run;
  const struct pg_trace *old = &run->traces[PG_BEFORE],
			*new = &run->traces[PG_AFTER];
  unsigned n_old = old->accesses.length, n_new = new->accesses.length;
  if (!pg_spend (&run->budget, (n_old + n_new) * n_new / PAIRS_PER_STEP))
    return false;
  const struct pairing pairing
    = { proof, old, new, PG_NEW (&run->arena, const struct pg_access *, n_new),
	PG_NEW (&run->arena, int64_t, n_old) };
  for (unsigned kinship = 0; n_new && kinship < KINSHIPS; kinship++)
    pair_accesses (&pairing, kinship);
  for (unsigned j = 0; j < n_new; j++)
    if (!check_new_access (&pairing, j))
      return false;
  for (unsigned i = 0; i < n_old; i++)
    {
      const struct pg_access *store = &old->accesses.at[i];
      if (pairing.covered[i] < store->reference.place->size
	  && leaves_value (proof, store) && may_be_seen (old, store)
	  && !check_dropped_store (proof, store))
	return false;
    }
  return true;
}
