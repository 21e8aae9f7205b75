/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Compares the two traces of one path.  The new code must leave by the same
   exit, have the same effects in the same order, hand on the same values and
   memory, and be defined wherever the old code is.  */

#include "core/prove/refinement.h"

#include "core/prove/access.h"
#include "core/prove/decide.h"
#include "core/prove/evaluate.h"
#include "core/prove/float.h"
#include "core/prove/hazards.h"
#include "core/prove/loops.h"
#include "core/prove/provenance.h"
#include "core/prove/uses.h"
#include "core/prove/witness.h"

/* Require SAME, which compares two values.  */

static bool
require_same (struct pg_proof *proof, struct pg_obligation *same)
{
  if (same->values[PG_BEFORE]->flags & PG_UNINITIALISED)
    {
      same->reason = PG_ALTERS_UNINITIALISED;
      same->cannot_refute = true;
    }
  return pg_require (proof, same);
}

/* OLD and NEW can differ only in the bits of a NaN.  That refutes nothing,
   since IEEE 754 leaves them open for the result of arithmetic.  */

static void
require_same_nans (struct pg_proof *proof, struct pg_term *old,
		   struct pg_term *new, unsigned phase)
{
  struct pg_obligation same
    = { pg_eq (old, new), .phase = phase, .reason = PG_CHANGES_NAN,
	.cannot_refute = true };
  pg_require (proof, &same);
}

/* Require that the current path is never taken.  */

static bool
require_impossible (struct pg_proof *proof, enum pg_reason reason,
		    const char *subject, bool cannot_refute)
{
  struct pg_obligation obligation
    = { pg_truth (&proof->terms, false), .reason = reason,
	.cannot_refute = cannot_refute, .is_about_whole_path = true,
	.subject = subject };
  return pg_require (proof, &obligation);
}

/* Whether every use that the old code makes of NAME is a comparison with a
   constant that comes out the same for both VALUES.  The old code would then
   behave the same with the new value.  */

static struct pg_term *
users_cannot_tell (struct pg_proof *proof, unsigned name,
		   struct pg_term *const values[PG_SIDES])
{
  const struct pg_change *change = proof->change;
  const struct pg_function *before = change->functions[PG_BEFORE];
  struct pg_term *never = pg_truth (&proof->terms, false);
  if (!pg_defining_phi (before, name))
    return never;

  struct pg_term *agree = pg_not (never);
  for (const struct pg_use *use = change->uses[name]; use; use = use->next)
    {
      if (use->edge)
	return never;
      const struct pg_expr *test
	= pg_meaning_of (change, pg_user (change, use))->value;
      if (!test || test->operation != PG_COMPARE
	  || test->operands[0]->operation != PG_NAME
	  || test->operands[0]->type->kind != PG_TYPE_INTEGER
	  || test->operands[1]->operation != PG_CONSTANT)
	return never;
      struct pg_scope scope = { proof, .side = PG_BEFORE };
      struct pg_term *bound = pg_evaluate (&scope, test->operands[1]);
      struct pg_term *outcomes[PG_SIDES];
      for (unsigned side = 0; side < PG_SIDES; side++)
	{
	  struct pg_term *args[2] = { values[side], bound };
	  outcomes[side] = pg_apply (&proof->terms, test, args, NULL).value;
	}
      agree = pg_and (agree, pg_eq (outcomes[PG_BEFORE], outcomes[PG_AFTER]));
    }
  return agree;
}

/* Require that the new one of VALUES, which are equal, can reach all that the
   old one could, going by their SOURCES.  A constant is no object's address.
 */

static void
compare_sources (struct pg_proof *proof,
		 struct pg_term *const values[PG_SIDES],
		 struct pg_term *const sources[PG_SIDES], unsigned phase)
{
  if (!sources[PG_BEFORE] || sources[PG_BEFORE] == sources[PG_AFTER]
      || pg_is_constant (values[PG_AFTER]))
    return;
  struct pg_obligation reaches = {
    pg_or (pg_reaches_as_much (proof, sources[PG_BEFORE], sources[PG_AFTER]),
	   pg_is_zero (values[PG_BEFORE])),
    .phase = phase, .reason = PG_CHANGES_PROVENANCE, .cannot_refute = true,
    .is_forlorn = true
  };
  pg_require (proof, &reaches);
}

static void
compare_values (struct pg_proof *proof, unsigned name, struct pg_term *old,
		struct pg_term *new, unsigned phase)
{
  if (old == new || pg_is_uninitialised (old) || pg_is_finished (proof))
    return;
  const struct pg_type *type
    = pg_facts_of (proof->change, PG_BEFORE, name)->type;
  struct pg_obligation same
    = { pg_eq (pg_canonical (type, old), pg_canonical (type, new)),
	.phase = phase,
	.reason = PG_CHANGES_RESULT,
	.subject = pg_label (proof, PG_BEFORE, name),
	.type = type,
	.values = { old, new } };
  if (phase == PG_LAST_PHASE)
    same.goal
      = pg_or (same.goal, users_cannot_tell (proof, name, same.values));
  if (require_same (proof, &same)
      && (type->half ? type->half : type)->kind == PG_TYPE_FLOAT)
    require_same_nans (proof, pg_observable (type, old),
		       pg_observable (type, new), phase);
}

static void
compare_name (struct pg_proof *proof, unsigned name)
{
  struct pg_term *old = proof->traces[PG_BEFORE].values[name];
  struct pg_term *new = proof->traces[PG_AFTER].values[name];
  if (old && new)
    {
      struct pg_term *sources[PG_SIDES]
	= { proof->traces[PG_BEFORE].shadows[name].sources,
	    proof->traces[PG_AFTER].shadows[name].sources };
      compare_values (proof, name, old, new, PG_LAST_PHASE);
      compare_sources (proof, (struct pg_term *[]){ old, new }, sources,
		       PG_LAST_PHASE);
    }
  else if (old || new)
    require_impossible (proof, PG_DEFINES_ELSEWHERE, NULL, true);
}

static void
compare_memories (struct pg_proof *proof, struct pg_contents old,
		  struct pg_contents new, unsigned phase)
{
  if (old.observable == new.observable || pg_is_finished (proof))
    return;
  struct pg_obligation same = { pg_eq (old.canonical, new.canonical),
				.phase = phase, .reason = PG_CHANGES_MEMORY,
				.values = { old.canonical, new.canonical } };
  bool may_hold_nans
    = old.observable != old.canonical || new.observable != new.canonical;
  if (require_same (proof, &same) && may_hold_nans)
    require_same_nans (proof, old.observable, new.observable, phase);
}

/* The last store in TRACE to the place of STORE before the same effect, or
   null.  */

static const struct pg_access *
find_last_store (const struct pg_trace *trace, const struct pg_access *store)
{
  for (unsigned i = trace->accesses.length; i-- > 0;)
    {
      const struct pg_access *access = &trace->accesses.at[i];
      if (access->address == store->address && access->is_store
	  && access->n_overwrites == store->n_overwrites)
	return access;
    }
  return NULL;
}

/* Whether memory has the type that STORE gave it, or none, after TWIN.  If
   that is null, STORE was dropped.  */

static bool
keeps_type (const struct pg_access *store, const struct pg_access *twin)
{
  if (!twin)
    return store->place->has_fixed_type || !store->place->alias_set;
  return !twin->place->alias_set
	 || twin->place->alias_set == store->place->alias_set;
}

/* Besides its bits, the last store to a place leaves a type and a provenance.
 */

static void
compare_last_stores (struct pg_proof *proof)
{
  const struct pg_trace *old = &proof->traces[PG_BEFORE];
  PG_FOR_EACH (store, old->accesses)
    {
      if (!store->is_store || pg_is_finished (proof)
	  || find_last_store (old, store) != store
	  || pg_meaning_of (proof->change, store->stmt)->is_clobber)
	continue;
      const struct pg_access *twin
	= find_last_store (&proof->traces[PG_AFTER], store);
      struct pg_term *values[PG_SIDES]
	= { store->stored,
	    twin && twin->stored ? twin->stored : store->stored };
      struct pg_term *sources[PG_SIDES]
	= { store->stored_sources, twin ? twin->stored_sources : NULL };
      compare_sources (proof, values, sources, PG_LAST_PHASE);
      if (!keeps_type (store, twin))
	require_impossible (proof, PG_CLAIMS_MORE, NULL, true);
    }
}

/* Whether TRACE has an event that the pass made or altered, other than a
   volatile access.  Nothing is known of what such a statement does.  */

static bool
has_strange_event (const struct pg_change *change,
		   const struct pg_trace *trace, const struct pg_trace *other)
{
  PG_FOR_EACH (event, trace->events)
    {
      bool is_shared = false;
      PG_FOR_EACH (twin, other->events)
	is_shared |= twin->stmt->id == event->stmt->id;
      if (!is_shared
	  && !pg_meaning_of (change, event->stmt)->is_volatile_access)
	return true;
    }
  return false;
}

/* Whether an event on the current path may do less than the core takes it to,
   and if so set *REASON.  */

static bool
has_doubtful_event (const struct pg_proof *proof, enum pg_reason *reason)
{
  for (unsigned side = 0; side < PG_SIDES; side++)
    PG_FOR_EACH (event, proof->traces[side].events)
      {
	const struct pg_meaning *meaning
	  = pg_meaning_of (proof->change, event->stmt);
	*reason
	  = meaning->may_throw ? PG_MOVES_THROW : PG_UNMODELLED_OPERATION;
	if (meaning->may_throw || meaning->is_unmodelled)
	  return true;
      }
  return false;
}

static bool
is_same_event (const struct pg_event *old, const struct pg_event *new)
{
  return old->extent == new->extent
	 && !old->contents.canonical == !new->contents.canonical
	 && (old->extent || old->stmt->id == new->stmt->id);
}

static bool
have_same_events (struct pg_proof *proof)
{
  const struct pg_trace *old = &proof->traces[PG_BEFORE];
  const struct pg_trace *new = &proof->traces[PG_AFTER];
  bool are_alike = old->events.length == new->events.length;
  for (unsigned i = 0; are_alike && i < old->events.length; i++)
    are_alike = is_same_event (&old->events.at[i], &new->events.at[i]);
  if (are_alike)
    return true;
  enum pg_reason doubt;
  if (has_doubtful_event (proof, &doubt))
    {
      require_impossible (proof, doubt, NULL, true);
      return false;
    }

  /* One unknown statement may do just what another did.  */
  bool is_replaced = old->events.length == new->events.length
		     || (has_strange_event (proof->change, old, new)
			 && has_strange_event (proof->change, new, old));
  require_impossible (
    proof, is_replaced ? PG_REPLACES_EFFECTS : PG_CHANGES_EFFECTS,
    pg_format (&proof->arena,
	       "%u calls or volatile accesses would run in place of %u",
	       new->events.length, old->events.length),
    is_replaced);
  return false;
}

static void
compare_events (struct pg_proof *proof)
{
  for (unsigned i = 0; i < proof->traces[PG_BEFORE].events.length; i++)
    {
      const struct pg_event *old = &proof->traces[PG_BEFORE].events.at[i];
      const struct pg_event *new = &proof->traces[PG_AFTER].events.at[i];
      for (unsigned u = 0; !old->extent && u < old->stmt->n_uses; u++)
	{
	  struct pg_term *sources[PG_SIDES]
	    = { old->sources[u], new->sources[u] };
	  compare_values (proof, old->stmt->uses[u], old->values[u],
			  new->values[u], old->phase);
	  compare_sources (
	    proof, (struct pg_term *[]){ old->values[u], new->values[u] },
	    sources, old->phase);
	}
      compare_memories (proof, old->contents, new->contents, old->phase);
    }
}

static void
compare_results (struct pg_proof *proof)
{
  const struct pg_change *change = proof->change;
  const struct pg_state *old = &proof->traces[PG_BEFORE].state;
  const struct pg_function *after = change->functions[PG_AFTER];
  const struct pg_block *exit = &after->blocks[old->exit_block];
  for (unsigned i = 0; old->exit_kind == PG_BEFORE_TOP && i < exit->n_phis;
       i++)
    compare_name (proof, exit->phis[i].result);
  PG_FOR_EACH (name, change->regions.at[proof->region].exports)
    compare_name (proof, *name);
  compare_memories (proof, old->contents,
		    proof->traces[PG_AFTER].state.contents, PG_LAST_PHASE);
  compare_last_stores (proof);
}

void
pg_compare_traces (struct pg_proof *proof)
{
  const struct pg_trace *old = &proof->traces[PG_BEFORE];
  const struct pg_trace *new = &proof->traces[PG_AFTER];
  if (old->state.exit_kind != new->state.exit_kind
      || old->state.exit_block != new->state.exit_block)
    {
      require_impossible (
	proof, PG_CHANGES_EXIT,
	pg_format (&proof->arena,
		   "control went on to block %u and would go to block %u",
		   old->state.exit_block, new->state.exit_block),
	false);
      return;
    }
  if (!have_same_events (proof))
    return;
  compare_events (proof);
  compare_results (proof);
  pg_check_hazards (proof);
  pg_check_accesses (proof);
  pg_check_loops (proof);
}
