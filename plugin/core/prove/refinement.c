/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Compares the two traces of one path.  The new code must leave by the same
   exit, have the same effects in the same order, hand on the same values and
   memory, and be defined wherever the old code is.  */

#include "core/prove/refinement.h"

#include "core/prove/access.h"
#include "core/prove/decide.h"
#include "core/prove/evaluate.h"
#include "core/prove/events.h"
#include "core/prove/float.h"
#include "core/prove/hazards.h"
#include "core/prove/loops.h"
#include "core/prove/provenance.h"
#include "core/prove/stored.h"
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

/* Require SAME, which has two values of its type and no goal yet.  If NAME is
   not 0, they are its.  */

static void
compare_values (struct pg_proof *proof, unsigned name,
		struct pg_obligation same)
{
  struct pg_term *old = same.values[PG_BEFORE], *new = same.values[PG_AFTER];
  const struct pg_type *type = same.type;
  if (old == new || pg_is_uninitialised (old) || pg_is_finished (proof))
    return;
  same.goal = pg_eq (pg_canonical (type, old), pg_canonical (type, new));
  same.reason = PG_CHANGES_RESULT;
  same.subject = name ? pg_label (proof, PG_BEFORE, name) : "an operand";
  if (same.phase == PG_LAST_PHASE && !proof->change->is_by_statement)
    same.goal
      = pg_or (same.goal, users_cannot_tell (proof, name, same.values));
  if (require_same (proof, &same)
      && (type->half ? type->half : type)->kind == PG_TYPE_FLOAT)
    require_same_nans (proof, pg_observable (type, old),
		       pg_observable (type, new), same.phase);
}

/* NAME was defined on this path on SIDE alone.  Return whether the other side
   must pass its own definition before the name is read again.  */

static bool
is_compared_later (const struct pg_proof *proof, unsigned name,
		   enum pg_side side)
{
  const struct pg_change *change = proof->change;
  struct pg_position old
    = change->functions[PG_BEFORE]->names[name].definition;
  if (side == PG_AFTER && old.block != PG_NONE
      && !pg_precedes_entry (proof, PG_BEFORE, old)
      && pg_region_at (change, PG_BEFORE, old) == proof->region)
    return true;
  return pg_moves_along_dominators (change, side, name);
}

static void
compare_name (struct pg_proof *proof, unsigned name)
{
  const struct pg_trace *traces = proof->traces;
  struct pg_term *old = traces[PG_BEFORE].values[name];
  struct pg_term *new = traces[PG_AFTER].values[name];
  if (old && new)
    {
      struct pg_term *sources[PG_SIDES]
	= { traces[PG_BEFORE].shadows[name].sources,
	    traces[PG_AFTER].shadows[name].sources };
      struct pg_obligation same
	= { .phase = PG_LAST_PHASE,
	    .type = pg_facts_of (proof->change, PG_BEFORE, name)->type,
	    .values = { old, new } };
      compare_values (proof, name, same);
      pg_compare_sources (proof, same.values, sources, PG_LAST_PHASE);
    }
  else if ((old || new)
	   && !is_compared_later (proof, name, old ? PG_BEFORE : PG_AFTER))
    pg_require_impossible (proof, PG_DEFINES_ELSEWHERE, NULL, true);
}

/* Compare memory as event number EVENT sees it, or for PG_NONE at the exit.
   Return whether it is the same.  */

static bool
compare_memories (struct pg_proof *proof, struct pg_contents old,
		  struct pg_contents new, unsigned event, unsigned phase)
{
  if (old.observable == new.observable || pg_is_finished (proof))
    return old.observable == new.observable;
  struct pg_obligation same = {
    pg_eq (old.canonical, new.canonical), .phase = phase,
    .reason = PG_CHANGES_MEMORY, .values = { old.canonical, new.canonical },
    .cannot_refute = event != PG_NONE && !pg_may_see_stores (proof, event)
  };
  if (!require_same (proof, &same))
    return false;
  if (old.observable != old.canonical || new.observable != new.canonical)
    require_same_nans (proof, old.observable, new.observable, phase);
  return true;
}

/* Compare value INDEX of the events OLD and NEW.  */

static void
compare_operands (struct pg_proof *proof, const struct pg_event *old,
		  const struct pg_event *new, unsigned index)
{
  static const struct pg_type address = { .kind = PG_TYPE_OPAQUE };
  struct pg_term *sources[PG_SIDES]
    = { old->sources[index], new->sources[index] };
  struct pg_obligation same
    = { .phase = old->phase,
	.type = &address,
	.values = { old->values[index], new->values[index] } };
  unsigned name = 0;
  if (!old->outline)
    {
      name = old->stmt->uses[index];
      same.type = pg_facts_of (proof->change, PG_BEFORE, name)->type;
    }
  else if (index < old->outline->operands.length)
    {
      const struct pg_expr *operand = old->outline->operands.at[index];
      name = operand->operation == PG_NAME ? operand->number : 0;
      same.type = operand->type;
      /* The compiler knows which of its operands matter.  */
      same.cannot_refute
	= pg_meaning_of (proof->change, old->stmt)->is_builtin;
    }
  compare_values (proof, name, same);
  pg_compare_sources (proof, same.values, sources, old->phase);
}

/* Compare the first COUNT events.  Both traces go on from one memory after an
   effect that writes, so return false if they may not have come to it with
   one: a store that passed it would seem to have been lost.  */

static bool
compare_events (struct pg_proof *proof, unsigned count)
{
  for (unsigned i = 0; i < count; i++)
    {
      const struct pg_event *old = &proof->traces[PG_BEFORE].events.at[i];
      const struct pg_event *new = &proof->traces[PG_AFTER].events.at[i];
      for (unsigned index = 0; index < old->n_values; index++)
	compare_operands (proof, old, new, index);
      if (!compare_memories (proof, old->contents, new->contents, i,
			     old->phase)
	  && !old->extent && old->stmt->memory_out)
	return false;
    }
  return true;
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
		    proof->traces[PG_AFTER].state.contents, PG_NONE,
		    PG_LAST_PHASE);
}

void
pg_compare_traces (struct pg_proof *proof)
{
  const struct pg_trace *old = &proof->traces[PG_BEFORE];
  const struct pg_trace *new = &proof->traces[PG_AFTER];
  if (old->state.exit_kind != new->state.exit_kind
      || (old->state.exit_block != new->state.exit_block
	  && old->state.exit_kind != PG_NOWHERE))
    {
      /* Where the new code is undefined, so is the way that it goes.  */
      if (pg_holds_quickly (
	    proof,
	    &(struct pg_obligation){ .goal = pg_truth (&proof->terms, false) })
	  || !compare_events (proof, pg_count_same_events (proof)))
	return;
      pg_check_hazards (proof);
      pg_require_impossible (
	proof, PG_CHANGES_EXIT,
	pg_format (&proof->arena,
		   "control went on to block %u and would go to block %u",
		   old->state.exit_block, new->state.exit_block),
	pg_gives_up_path (proof));
      return;
    }
  unsigned n_same = pg_count_same_events (proof);
  bool has_no_others = pg_have_no_other_events (proof, n_same);
  if (!compare_events (proof, n_same) || !has_no_others)
    return;
  compare_results (proof);
  pg_check_hazards (proof);
  pg_compare_stores (proof);
  pg_check_accesses (proof);
  pg_check_loops (proof);
}
