/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Shows that the new code may touch the memory that it touches.  What ends up
   in memory is compared elsewhere.  */

#include "core/prove/access.h"

#include "core/prove/decide.h"
#include "core/prove/history.h"
#include "core/prove/memory.h"

/* Whether OLD, on the same path, can vouch for NEW.  It must be sure to happen
   if NEW does, with no chance for the memory to be freed in between.  */

static bool
can_vouch (const struct pg_access *old, const struct pg_access *new)
{
  return old->phase <= new->phase && old->n_barriers == new->n_barriers
	 && (old->reference.is_store || !new->reference.is_store);
}

/* Whether NEW lies within OLD; for a load, within OLD's whole record.  */

static struct pg_term *
lies_within (const struct pg_access *new, const struct pg_access *old)
{
  struct pg_span span
    = pg_vouched_span (old->reference.place, !new->reference.is_store);
  int64_t slack = span.size - new->reference.place->size;
  struct pg_term *distance = pg_sub (new->address, old->address);
  if (slack < 0)
    return pg_truth (distance->table, false);
  return pg_at_most (
    pg_add (distance, pg_like (distance, (pg_bits) span.lead)),
    pg_like (distance, (pg_bits) slack), false);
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

static bool
was_accessed (struct pg_proof *proof, const struct pg_access *access,
	      enum pg_need need)
{
  const struct pg_place *place = access->reference.place;
  return !access->n_barriers && is_fixed (proof, place->base)
	 && pg_was_accessed (proof, place, need);
}

static bool
is_readable (struct pg_proof *proof, const struct pg_access *access)
{
  return access->reference.place->cannot_trap
	 || was_accessed (proof, access, PG_NEED_READABLE);
}

/* Whether the last store to the place of ACCESS was as NEED says.  */

static bool
held_like_value (struct pg_proof *proof, const struct pg_access *access,
		 enum pg_need need)
{
  const struct pg_term *memory = proof->traces[PG_BEFORE].state.memory;
  return memory->op == PG_T_SYMBOL && pg_second (memory->attribute) == PG_NONE
	 && was_accessed (proof, access, need);
}

/* Why ACCESS is wrong unless the old code makes one like it on this path.  If
   there is such a reason, set *REASON and return true.  */

static bool
find_objection (struct pg_proof *proof, const struct pg_access *access,
		enum pg_reason *reason)
{
  const struct pg_place *place = access->reference.place;
  *reason = PG_NOT_READABLE;
  if (!access->reference.is_store)
    return !is_readable (proof, access);

  bool is_private = place->is_writable && place->cannot_race;
  if (!(is_private && is_readable (proof, access))
      && !was_accessed (proof, access, PG_NEED_WRITABLE))
    *reason = place->is_writable && !place->cannot_race ? PG_ADDS_RACE
							: PG_NOT_WRITABLE;
  else if (!place->has_fixed_type && place->has_padding
	   && !held_like_value (proof, access, PG_NEED_PADDING))
    *reason = PG_LOSES_BYTES;
  else if (!place->has_fixed_type && !place->aliases_all
	   && !held_like_value (proof, access, PG_NEED_TYPE))
    *reason = PG_CHANGES_DYNAMIC_TYPE;
  else
    return false;
  return true;
}

static bool
is_same_access (const struct pg_access *old, const struct pg_access *new)
{
  return old->address == new->address
	 && old->reference.is_store == new->reference.is_store
	 && old->reference.place->size == new->reference.place->size;
}

/* Later passes trust the type and alignment that an access claims, so NEW may
   claim no more than an old one that it replaces.  */

static void
check_claims (struct pg_proof *proof, const struct pg_access *new)
{
  const struct pg_oracle *oracle = proof->change->oracle;
  const struct pg_place *place = new->reference.place;
  bool has_twin = false;
  PG_FOR_EACH (old, proof->traces[PG_BEFORE].accesses)
    if (is_same_access (old, new))
      {
	if (oracle->claims_no_more (place, old->reference.place))
	  return;
	has_twin = true;
      }
  /* A load that merely moved is not used on the paths that it is new to.  */
  bool is_new_load
    = !new->reference.is_store && !place->aliases_all && !place->has_fixed_type
      && !(new->stmt->n_defs &&pg_is_defined (
	proof->change->functions[PG_BEFORE], new->stmt->defs[0]));
  if ((has_twin || is_new_load) && !pg_path_is_impossible (proof))
    pg_give_up (proof, PG_CLAIMS_MORE);
}

static void
check_access (struct pg_proof *proof, const struct pg_access *new)
{
  const struct pg_trace *old_trace = &proof->traces[PG_BEFORE];
  PG_FOR_EACH (old, old_trace->accesses)
    if (old->stmt->id == new->stmt->id && is_same_access (old, new)
	&& can_vouch (old, new))
      return;

  struct pg_obligation covered
    = { pg_truth (&proof->terms, false), .phase = new->phase };
  PG_FOR_EACH (old, old_trace->accesses)
    if (can_vouch (old, new)
	&& (!new->reference.is_store || !new->reference.place->has_padding
	    || old->reference.place->has_padding))
      covered.goal = pg_or (covered.goal, lies_within (new, old));
  bool has_objection
    = !pg_is (covered.goal, 1) && find_objection (proof, new, &covered.reason);
  covered.subject
    = new->reference.is_store
	? "the old code did not store there, and the new code does"
	: "the old code did not load from there, and the new code does";
  if (!has_objection || pg_require (proof, &covered))
    check_claims (proof, new);
}

void
pg_check_accesses (struct pg_proof *proof)
{
  /* Stores first: the load of a value to be stored back is the lesser
     matter.  */
  for (unsigned stores = 2; stores-- > 0;)
    PG_FOR_EACH (access, proof->traces[PG_AFTER].accesses)
      if (access->reference.is_store == stores && !pg_is_finished (proof))
	check_access (proof, access);
}
