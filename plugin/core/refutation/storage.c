/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Whether a claim of an access that nothing shows is likely to be false, and
   whether the pass knows more of memory than the prover.  */

#include "core/refutation/refutation.h"

enum
{
  /* So many stores are passed to find an earlier access.  */
  MAX_STORES = 256,
  /* So many additions to a pointer are followed back.  */
  MAX_ADDITIONS = 32
};

/* Whether ACCESS lies in what an old one on the path shows to be there.  */

static struct pg_term *
lies_in_known_storage (struct pg_run *run, const struct pg_access *access)
{
  const struct pg_reference *new = &access->reference;
  struct pg_term *goal = pg_truth (&run->terms, false);
  PG_FOR_EACH (old, run->traces[PG_BEFORE].accesses)
    {
      const struct pg_place *place = old->reference.place;
      struct pg_margins margins = { 0 };
      if (!new->is_store)
	margins = pg_readable_margins (place);
      int64_t room
	= margins.before + place->size + margins.after - new->place->size,
	lead = place->is_big_endian ? margins.after : margins.before;
      if (room < 0 || (new->is_store && !old->reference.is_store)
	  || !pg_spend (&run->budget, 1)
	  || !pg_can_be_evidence (run, PG_BEFORE, old, PG_AFTER, access))
	continue;
      struct pg_term *offset = pg_add (pg_sub (access->address, old->address),
				       pg_like (old->address, (pg_bits) lead));
      goal = pg_or (
	goal, pg_at_most (offset, pg_like (offset, (pg_bits) room), false));
    }
  return goal;
}

/* Whether the compiler has grounds for the storage CLAIMS of ACCESS that only
   an odd program would belie.  */

static bool
is_likely_there (const struct pg_run *run, const struct pg_reference *access,
		 unsigned claims)
{
  const struct pg_place *place = access->place;
  bool may_race = place->is_private || run->change->oracle->allows_store_races;
  /* It splits an earlier load, by way of addresses that it spells anew.  */
  if (!access->is_store && run->change->rewrites_loads)
    return true;
  /* Only ThreadSanitizer or a parallel loop stands in the way.  */
  if ((claims & PG_STORAGE_CLAIMS) == PG_DOES_NOT_RACE
      && (may_race || !access->is_store))
    return true;
  if (!pg_is_in_base_object (place))
    return place->is_marked_not_to_trap && !place->base_object;
  return !access->is_store
	 || (place->base_object->writability != PG_MAY_BE_READ_ONLY
	     && (may_race || !(claims & PG_DOES_NOT_RACE)));
}

static void
charge_with_storage (struct pg_run *run, struct pg_charge *charge)
{
  struct pg_obligation *obligation = &charge->obligation;
  const struct pg_reference *access = &obligation->access->reference;
  const struct pg_margins representative = access->place->representative;
  if (!pg_is (obligation->goal, 0))
    {
      charge->is_necessary = access->is_store || !run->change->rewrites_loads;
      return;
    }
  charge->is_necessary = !is_likely_there (run, access, obligation->claims);
  if (charge->is_necessary)
    obligation->goal = lies_in_known_storage (run, obligation->access);
  /* An address that is merely equal to an old one may reach another object,
     and a bit-field other neighbours.  */
  charge->lesser_reason = representative.before || representative.after
			    ? obligation->reason
			    : PG_CHANGES_PROVENANCE;
}

/* Whether on some path to the entry, the last store to the place of ACCESS is
   of a scalar of another type, which makes its CLAIM false.  */

static bool
is_contradicted (struct pg_proof *proof, const struct pg_access *access,
		 unsigned claim)
{
  const struct pg_stmt *blocker = NULL;
  if (!(claim & PG_CONTENT_CLAIMS
	& pg_lasting_claims (proof->run, PG_AFTER, access))
      || pg_history_shows (&proof->past, &access->reference, claim, &blocker)
      || !blocker)
    return false;
  const struct pg_meaning *store = pg_meaning_of (proof->run->change, blocker);
  if (store->kind != PG_STORE || store->is_clobber
      || store->place->type->kind == PG_TYPE_OPAQUE
      || !pg_same_expr (store->place->base, access->reference.place->base))
    return false;
  /* The bits of 0 and 1 are a value of every type.  */
  return claim != PG_HOLDS_VALID_VALUE
	 || store->value->operation != PG_CONSTANT
	 || store->value->type->width > 64 || store->value->words[0] > 1;
}

/* Whether the new load ACCESS takes the place of an old one that could see a
   store which it cannot.  It sees all if a store of its type comes first.  */

static bool
sees_less (const struct pg_run *run, const struct pg_access *access)
{
  unsigned alias_set = access->reference.place->path.alias_set;
  for (const struct pg_access *earlier = run->traces[PG_AFTER].accesses.at;
       earlier < access; earlier++)
    if (earlier->reference.is_store && earlier->address == access->address
	&& earlier->reference.place->path.alias_set == alias_set)
      return false;
  bool is_narrower = false;
  PG_FOR_EACH (old, run->traces[PG_BEFORE].accesses)
    {
      unsigned old_set = old->reference.place->path.alias_set;
      if (!alias_set || old->reference.is_store || old->is_past
	  || old->n_overwrites != access->n_overwrites
	  || !pg_is (pg_are_apart (old, access), 0))
	continue;
      /* This one has its type, though it is no evidence where it stands.  */
      if (old_set == alias_set && old->address == access->address)
	return false;
      is_narrower
	|= !old_set
	   || !run->change->oracle->sets_conflict (old_set, alias_set);
    }
  return is_narrower;
}

static void
charge_with_contents (struct pg_proof *proof, struct pg_charge *charge)
{
  struct pg_obligation *obligation = &charge->obligation;
  const struct pg_access *access = obligation->access;
  if (!access->reference.is_store)
    {
      if (!(obligation->claims & PG_HAS_TYPE)
	  || !sees_less (proof->run, access))
	return;
      obligation->reason = PG_CLAIMS_MORE;
      charge->is_necessary = charge->is_about_whole_path = true;
      charge->subject = "the old code can read what was stored in ";
      charge->sequel = " as another type, and the new code cannot";
      return;
    }
  /* If the old code stores there too, the fault is only in how it is done.  */
  if (!pg_left_by_old_path (proof->run, access, PG_IS_WRITABLE))
    return;
  static const struct
  {
    enum pg_access_claim claim;
    enum pg_reason reason;
  } kinds[] = { { PG_HAS_TYPE, PG_CHANGES_DYNAMIC_TYPE },
		{ PG_HOLDS_VALID_VALUE, PG_STORES_BACK_INVALID },
		{ PG_HAS_NO_PADDING_IN_USE, PG_LOSES_BYTES } };
  for (unsigned i = 0; i < sizeof kinds / sizeof *kinds; i++)
    if (obligation->claims & kinds[i].claim)
      {
	bool is_false = is_contradicted (proof, access, kinds[i].claim);
	if (is_false || !charge->is_necessary)
	  obligation->reason = kinds[i].reason;
	charge->is_necessary |= is_false;
      }
}

static bool
is_used_for_access (const struct pg_run *run, unsigned name)
{
  for (const struct pg_use *use = run->change->uses[name]; use;
       use = use->next)
    if (!use->edge && pg_precedes_entry (run, PG_BEFORE, use->position)
	&& pg_user (run->change, use)->memory_in
	&& pg_is_decided_by (
	  pg_meaning_of (run->change, pg_user (run->change, use)), name))
      return true;
  return false;
}

/* Whether no access before the entry goes through a pointer that NAME is
   computed from, and it is no constant address.  */

static bool
has_no_other_spelling (struct pg_walk *walk, unsigned name)
{
  const struct pg_expr *value
    = pg_defining_expr (walk->run->change, PG_AFTER, name);
  const struct pg_expr *start
    = value && value->operation != PG_NAME ? pg_start_of (value) : value;
  if (!start || start->operation != PG_NAME)
    return !start || !pg_is_invariant (start)
	   || (start != value && value->operands[1]->operation != PG_CONSTANT);
  return !is_used_for_access (walk->run, start->number)
	 && pg_walk_name (walk, start->number);
}

/* Whether an earlier access was left out for being spelt in another way:

     p->b = 0;
     q = p + 4;
     *q = ...;  */

static bool
may_have_other_spelling (struct pg_run *run, const struct pg_place *place)
{
  struct pg_walk walk
    = { run, PG_AFTER, has_no_other_spelling, .fuel = MAX_ADDITIONS };
  return place->pointer && !pg_walk_name (&walk, place->pointer->number);
}

/* Why it matters that the CLAIMS of ACCESS are not shown, gravest first.  */

static enum pg_reason
reason_for (const struct pg_reference *access, unsigned claims)
{
  if (claims & (PG_IS_THERE | PG_IS_WRITABLE))
    return access->is_store ? PG_NOT_WRITABLE : PG_NOT_READABLE;
  if (claims & PG_DOES_NOT_RACE)
    return access->is_store ? PG_ADDS_RACE : PG_LOAD_RACES;
  return claims == PG_IS_ALIGNED	     ? PG_CLAIMS_ALIGNMENT
	 : claims == PG_IS_IN_BOUNDS	     ? PG_CLAIMS_BOUNDS
	 : claims & PG_HAS_NO_PADDING_IN_USE ? PG_LOSES_BYTES
	 : claims & PG_HOLDS_VALID_VALUE     ? PG_STORES_BACK_INVALID
	 : claims & PG_KEEPS_RESTRICT	     ? PG_CLAIMS_RESTRICT
	 : claims == PG_NEVER_TRAPS	     ? PG_CLAIMS_NO_TRAP
					     : PG_CLAIMS_MORE;
}

void
pg_charge_with_access (struct pg_proof *proof, struct pg_charge *charge)
{
  struct pg_obligation *obligation = &charge->obligation;
  const struct pg_reference *access = &obligation->access->reference;
  obligation->reason = reason_for (access, obligation->claims);
  charge->subject = access->is_store ? "the old code did not store to "
				     : "the old code did not load from ";
  charge->sequel = ", and the new code does";
  if (obligation->claims & PG_STORAGE_CLAIMS)
    charge_with_storage (proof->run, charge);
  else if (obligation->reason == PG_CLAIMS_ALIGNMENT)
    {
      charge->is_necessary
	= !pg_is (obligation->goal, 0) || !proof->run->budget.has_failed;
      charge->subject = "the address of ";
      charge->sequel
	= pg_format (&proof->run->arena,
		     " is not aligned to %lld bytes, as the new access needs",
		     (long long) access->place->alignment / 8);
    }
  else if (obligation->claims & PG_CONTENT_CLAIMS)
    charge_with_contents (proof, charge);
  if (!charge->is_about_whole_path
      && may_have_other_spelling (proof->run, access->place))
    charge->is_necessary = false;
}

/* Whether an old statement before the entry accesses PLACE, so that the pass
   may know what is there.  */

static bool
was_accessed (const struct pg_run *run, const struct pg_place *place)
{
  const struct pg_change *change = run->change;
  const struct pg_function *before = change->functions[PG_BEFORE];
  unsigned n_stores = 0;
  for (struct pg_position at = run->entry[PG_BEFORE]; at.block != PG_NONE;)
    {
      const struct pg_block *block = &before->blocks[at.block];
      for (unsigned i = at.index < block->n_stmts ? at.index : block->n_stmts;
	   i-- > 0;)
	{
	  const struct pg_stmt *stmt = &block->stmts[i];
	  const struct pg_meaning *meaning
	    = stmt->memory_in ? pg_meaning_of (change, stmt) : NULL;
	  if (meaning && meaning->value
	      && (pg_same_start (meaning->place, place)
		  || pg_same_start (meaning->value->place, place)))
	    return true;
	  if (stmt->memory_out
	      && (!meaning || !meaning->place
		  || change->oracle->may_overlap (meaning->place, place,
						  true)))
	    return false;
	  if (stmt->memory_out && ++n_stores == MAX_STORES)
	    return true;
	}
      at = (struct pg_position){
	change->dominators[PG_BEFORE].immediate[at.block], PG_NONE, false
      };
    }
  return false;
}

static int64_t
count_loaded_bits (const struct pg_trace *trace)
{
  int64_t count = 0;
  PG_FOR_EACH (access, trace->accesses)
    count += access->reference.is_store ? 0 : access->reference.place->size;
  return count;
}

/* Whether the pass dropped the OLD access because it knew what was there.  */

static bool
may_be_answered (const struct pg_run *run, const struct pg_access *old)
{
  const struct pg_reference *access = &old->reference;
  PG_FOR_EACH (kept, run->traces[PG_AFTER].accesses)
    if (kept->address == old->address
	&& kept->reference.is_store == access->is_store)
      return false;
  /* An aggregate may have been copied there, or from there, long before.  */
  return access->place->has_known_contents
	 || (run->change->rewrites_loads && !access->is_store
	     && access->place->type->kind == PG_TYPE_OPAQUE)
	 || was_accessed (run, access->place);
}

/* Whether a load is new ahead of a call that the model lets write anywhere,
   and that alias analysis keeps from its place.  */

static bool
loads_ahead_of_bystander (const struct pg_run *run)
{
  const struct pg_oracle *oracle = run->change->oracle;
  const struct pg_trace *new = &run->traces[PG_AFTER];
  PG_FOR_EACH (load, new->accesses)
    if (oracle->may_write && !load->reference.is_store
	&& run->change->old_block_of[load->stmt->id]
	     != run->change->new_block_of[load->stmt->id])
      PG_FOR_EACH (event, new->events)
	if (event->phase >= load->phase && event->stmt->memory_out
	    && !oracle->may_write (event->stmt, load->reference.place))
	  return true;
  return false;
}

bool
pg_may_know_contents (struct pg_proof *proof)
{
  const struct pg_run *run = proof->run;
  const struct pg_trace *old = &run->traces[PG_BEFORE],
			*new = &run->traces[PG_AFTER];
  /* A load that is just gone may be from a constant, by any address; one that
     is new or wider may take over from earlier ones.  */
  if (run->change->rewrites_loads
      && count_loaded_bits (new) != count_loaded_bits (old))
    return true;
  if (loads_ahead_of_bystander (run))
    return true;
  PG_FOR_EACH (access, old->accesses)
    if (run->change->is_dead_store[access->stmt->id]
	|| (!access->is_past && may_be_answered (run, access)))
      return true;
  /* It put a store where the old code has another access or none.  To do that
     to a conditional, it would load what it does not know.  */
  bool may_store_known = run->change->is_by_statement
			 || (count_loaded_bits (new) <= count_loaded_bits (old)
			     && !proof->past.stores.length);
  for (unsigned i = 0; may_store_known && i < new->accesses.length; i++)
    if (new->accesses.at[i].reference.is_store
	&& (i >= old->accesses.length
	    || !old->accesses.at[i].reference.is_store)
	&& was_accessed (run, new->accesses.at[i].reference.place))
      return true;
  return false;
}
