/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A store leaves a provenance and a type for whatever reads it later, and
   equal bits do not show those.  So each access of the new code is paired with
   the old one that it stands for.  Partners must leave the same, one that has
   none must make no difference, and two that have changed places must be
   apart, unless nothing tells them from each other.  An access whose type has
   no partner has, in effect, changed places with all the others.  */

#include "core/prove/stored.h"

#include "core/prove/decide.h"
#include "core/prove/memory.h"
#include "core/prove/provenance.h"
#include "core/prove/vouchers.h"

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
  return a->address == b->address && a->place->size == b->place->size
	 && a->is_store == b->is_store;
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
    is_read = !later->is_store;
  return is_read || is_last (trace, store);
}

/* Whether ACCESS puts a value in memory.  The stores of an effect are compared
   with it.  */

static bool
leaves_value (const struct pg_proof *proof, const struct pg_access *access)
{
  return access->stored && !access->is_past
	 && !pg_meaning_of (proof->change, access->stmt)->is_clobber;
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
  int64_t room = old->place->size - new->place->size;
  if (old->is_store != new->is_store || old->origin != new->origin
      || old->is_past
      || leaves_value (pairing->proof, old)
	   != leaves_value (pairing->proof, new)
      || (old->is_store && old->n_observers != new->n_observers))
    return false;
  if (kinship == PIECE)
    return room > 0 && new->offset - old->offset <= (pg_bits) room;
  return is_same_place (old, new)
	 && (kinship == BOTH_LAST
	       ? old->is_store && is_last (pairing->old, old)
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
  int64_t left = old->place->size - accesses[index].place->size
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
	    pairing->covered[i] += new->place->size;
	  }
      }
}

/* Whether the types of ACCESS say only what those of its partner OLD do.  A
   load may forget its path, but a store must leave the whole type or none.  */

static bool
has_no_other_type (const struct pg_access *old, const struct pg_access *access)
{
  const struct pg_place *was = old->place, *place = access->place;
  if (place->is_bare
      && (!place->alias_set || place->alias_set == was->path_alias_set))
    return true;
  if (place->alias_set && place->alias_set != was->alias_set)
    return false;
  return !place->may_set_type
	 || (!access->is_store && (place->is_bare || !place->path_alias_set))
	 || pg_paths_agree (pg_reference_of (old), pg_reference_of (access),
			    (int64_t) (access->offset - old->offset));
}

/* Require that the store REPLACEMENT leave what OLD did.  If it is null, OLD
   was dropped.  */

static void
compare_stores (struct pg_proof *proof, const struct pg_access *old,
		const struct pg_access *replacement)
{
  struct pg_term *values[PG_SIDES]
    = { old->stored, (replacement ? replacement : old)->stored };
  struct pg_term *sources[PG_SIDES]
    = { old->stored_sources,
	replacement ? replacement->stored_sources : NULL };
  pg_compare_sources (proof, values, sources, PG_LAST_PHASE);
  if (replacement ? !has_no_other_type (old, replacement)
		  : old->place->may_set_type)
    pg_require_impossible (proof, PG_CLAIMS_MORE, NULL, true);
  else if (replacement && replacement->pure_calls != old->pure_calls
	   && (old->place->may_set_type || old->place->type->can_hold_address))
    pg_require_impossible (proof, PG_CROSSES_CALL, NULL, true);
}

/* A store that the old code lacks must put back what it overwrites, and not
   just an equal address.  access.c sees to its type.  */

static void
check_added_store (struct pg_proof *proof, const struct pg_access *store)
{
  struct pg_term *values[PG_SIDES] = { store->overwritten, store->stored };
  struct pg_term *sources[PG_SIDES]
    = { pg_symbol (&proof->terms, PG_SYMBOL_LOADED, PG_NONE, 1, 0,
		   store->overwritten, NULL),
	store->stored_sources };
  if (store->place->type->can_hold_address)
    pg_compare_sources (proof, values, sources, PG_LAST_PHASE);
}

static void
compare_partners (const struct pairing *pairing)
{
  struct pg_proof *proof = pairing->proof;
  for (unsigned j = 0; j < pairing->new->accesses.length; j++)
    {
      const struct pg_access *new = &pairing->new->accesses.at[j],
			     *old = pairing->partners[j];
      if (old && leaves_value (proof, old))
	compare_stores (proof, old, new);
      else if (!old && leaves_value (proof, new)
	       && may_be_seen (pairing->new, new))
	check_added_store (proof, new);
    }
  for (unsigned i = 0; i < pairing->old->accesses.length; i++)
    {
      const struct pg_access *old = &pairing->old->accesses.at[i];
      if (pairing->covered[i] < old->place->size && leaves_value (proof, old)
	  && may_be_seen (pairing->old, old))
	compare_stores (proof, old, NULL);
    }
}

/* Require that the accesses A and B be apart, unless both are loads.  */

static void
require_apart (struct pg_proof *proof, const struct pg_access *a,
	       const struct pg_access *b, enum pg_reason reason)
{
  if ((!a->is_store && !b->is_store) || pg_are_plainly_apart (a, b))
    return;
  struct pg_obligation apart
    = { pg_disjoint (a->address, (unsigned) a->place->size, b->address,
		     (unsigned) b->place->size),
	.phase = PG_LAST_PHASE, .reason = reason, .cannot_refute = true };
  pg_require (proof, &apart);
}

/* Require that it make no difference that the old accesses FIRST and SECOND
   are now the other way round.  */

static void
check_exchange (struct pg_proof *proof, const struct pg_access *first,
		const struct pg_access *second)
{
  const struct pg_place *a = first->place, *b = second->place;
  if (a->type->can_hold_address && b->type->can_hold_address)
    require_apart (proof, first, second, PG_CHANGES_PROVENANCE);
  else if (!pg_have_one_type (first, second))
    require_apart (proof, first, second, PG_CLAIMS_MORE);
}

static bool
claims_type (const struct pg_access *access)
{
  return pg_claims_of (pg_reference_of (access)) & PG_HAS_TYPE;
}

/* access.c lets any old access on the path vouch for the type of the new one
   number INDEX.  That holds only if no other type gets in between.  */

static void
check_borrowed_type (const struct pairing *pairing, unsigned index)
{
  const struct pg_access *access = &pairing->new->accesses.at[index],
			 *partner = pairing->partners[index];
  if (!claims_type (access)
      || (partner && has_no_other_type (partner, access)))
    return;
  PG_FOR_EACH (other, pairing->new->accesses)
    if (!pairing->proof->has_failed
	&& other->n_overwrites == access->n_overwrites
	&& (other->is_store || claims_type (other))
	&& !pg_have_one_type (other, access))
      require_apart (pairing->proof, other, access, PG_CLAIMS_MORE);
}

void
pg_compare_stores (struct pg_proof *proof)
{
  const struct pg_trace *old = &proof->traces[PG_BEFORE],
			*new = &proof->traces[PG_AFTER];
  unsigned n_old = old->accesses.length, n_new = new->accesses.length;
  if (!(n_old + n_new) || pg_is_finished (proof)
      || !pg_spend (proof, (n_old + n_new) * n_new / PAIRS_PER_STEP))
    return;
  const struct pairing pairing
    = { proof, old, new,
	PG_NEW (&proof->arena, const struct pg_access *, n_new),
	PG_NEW (&proof->arena, int64_t, n_old) };
  for (unsigned kinship = 0; kinship < KINSHIPS; kinship++)
    pair_accesses (&pairing, kinship);
  compare_partners (&pairing);
  for (unsigned j = 0; j < n_new && !proof->has_failed; j++)
    {
      check_borrowed_type (&pairing, j);
      for (unsigned i = 0; pairing.partners[j] && i < j; i++)
	if (pairing.partners[i] && pairing.partners[i] > pairing.partners[j])
	  check_exchange (proof, pairing.partners[j], pairing.partners[i]);
    }
}
