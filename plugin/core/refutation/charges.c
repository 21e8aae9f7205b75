/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Words an obligation, and says whether the rewrite must be wrong where its
   goal is false.  A reason that is not named here accuses nobody.  */

#include "core/refutation/refutation.h"

#include "core/semantics/numbers.h"

/* Whether the sides may have come to an effect that writes, before EVENT or
   the exit, with different memory.  They go on from one memory all the same,
   so a store that passed it would seem to have been lost.  */

static bool
follows_other_memory (const struct pg_run *run, const struct pg_event *event)
{
  const struct pg_event *old = run->traces[PG_BEFORE].events.at,
			*new = run->traces[PG_AFTER].events.at;
  unsigned n_same = run->budget.has_failed ? pg_count_same_events (run) : 0;
  for (unsigned i = 0; i < n_same && &old[i] != event; i++)
    if (!old[i].extent && old[i].stmt->memory_out
	&& old[i].contents != new[i].contents)
      return true;
  return false;
}

/* Whether the new path has a statement that may throw, and that the old code
   ran before the entry.  The old trace then lacks all that follows from it. */

static bool
has_sunk_throw (const struct pg_run *run)
{
  const struct pg_function *before = run->change->functions[PG_BEFORE];
  PG_FOR_EACH (binding, run->traces[PG_AFTER].bindings)
    {
      unsigned name = binding->name;
      const struct pg_stmt *stmt = pg_defining_stmt (before, name);
      if (stmt && !run->traces[PG_BEFORE].values[name]
	  && pg_precedes_entry (run, PG_BEFORE, before->names[name].definition)
	  && pg_meaning_of (run->change, stmt)->may_throw)
	return true;
    }
  return false;
}

/* The name that value INDEX of EVENT is of, or 0.  */

static unsigned
name_of_operand (const struct pg_event *event, unsigned index)
{
  if (!event->outline)
    return event->stmt->uses[index];
  const struct pg_expr *operand = index < event->outline->operands.length
				    ? event->outline->operands.at[index]
				    : NULL;
  return operand && operand->operation == PG_NAME ? operand->number : 0;
}

/* That the values of SAME may differ only in the sign or payload of a NaN,
   which IEEE 754 leaves open for the result of arithmetic.  */

static struct pg_term *
may_differ_in_nans (const struct pg_run *run, const struct pg_obligation *same)
{
  if (same->type)
    return pg_eq (pg_canonical (same->type, same->values[PG_BEFORE]),
		  pg_canonical (same->type, same->values[PG_AFTER]));
  struct pg_term *has_nan = pg_truth (same->goal->table, false);
  for (unsigned side = 0; side < PG_SIDES; side++)
    PG_FOR_EACH (access, run->traces[side].accesses)
      if (access->stored.bits)
	has_nan = pg_or (
	  has_nan,
	  pg_not (
	    pg_eq (pg_canonical (access->stored.type, access->stored.bits),
		   pg_observable (access->stored.type, access->stored.bits))));
  return has_nan;
}

static void
charge_with_difference (struct pg_run *run, struct pg_charge *charge)
{
  struct pg_obligation *same = &charge->obligation;
  const struct pg_event *event = same->event;
  struct pg_term *is_minor = may_differ_in_nans (run, same);
  const struct pg_type *type
    = same->type && same->type->half ? same->type->half : same->type;
  if (type ? type->kind == PG_TYPE_FLOAT : !pg_is (is_minor, 0))
    {
      same->goal = pg_or (same->goal, is_minor);
      charge->lesser_reason = PG_CHANGES_NAN;
    }
  if (event && same->type)
    same->name = name_of_operand (event, same->index);
  if (same->values[PG_BEFORE]->flags & PG_UNINITIALIZED)
    same->reason = PG_ALTERS_UNINITIALIZED;
  else if (same->reason == PG_CHANGES_MEMORY)
    charge->is_necessary = !event || pg_may_see_stores (run, event);
  else
    /* The compiler knows which operands of a builtin matter.  */
    charge->is_necessary
      = !event || !event->outline
	|| !pg_meaning_of (run->change, event->stmt)->is_builtin;
}

/* The memory that STMT, a call, finds on SIDE; or null.  */

static struct pg_term *
memory_at_call (const struct pg_run *run, enum pg_side side,
		const struct pg_stmt *stmt)
{
  PG_FOR_EACH (hazard, run->traces[side].hazards)
    if (hazard->kind == PG_MEMORY_AT_CALL && hazard->stmt->id == stmt->id)
      return hazard->safe_if->args[0];
  return NULL;
}

static bool
has_part (struct pg_term *term, const struct pg_term *part)
{
  if (term == part || !pg_first_visit (term))
    return term == part;
  for (unsigned i = 0; i < term->arity; i++)
    if (has_part (term->args[i], part))
      return true;
  return false;
}

/* How many conditions the path has from its first test of the result of CALL.
 */

static unsigned
count_conditions_after (struct pg_run *run, const struct pg_stmt *call)
{
  const struct pg_value *result
    = call->n_defs ? run->traces[PG_BEFORE].values[call->defs[0]] : NULL;
  pg_begin_walk (&run->terms);
  for (unsigned i = 0; result && i < run->conditions.length; i++)
    if (has_part (run->conditions.at[i], result->bits))
      return run->conditions.length - i;
  return 0;
}

/* That a call never returns is far-fetched, but one that may throw hands the
   memory to a handler in a caller.  Its number is 1 if no noexcept is in the
   way.  */

static void
charge_with_memory_at_call (struct pg_run *run, struct pg_charge *charge)
{
  for (unsigned side = 0; side < PG_SIDES; side++)
    PG_FOR_EACH (access, run->traces[side].accesses)
      if (access->reference.is_store
	  && (access->reference.place->is_local || access->is_past))
	return;
  PG_FOR_EACH (hazard, run->traces[PG_AFTER].hazards)
    {
      if (hazard->safe_if != charge->obligation.goal
	  || pg_meaning_of (run->change, hazard->stmt)->value->number != 1
	  || pg_is_changed (run->change,
			    run->change->new_block_of[hazard->stmt->id],
			    hazard->stmt))
	continue;
      struct pg_term *old = memory_at_call (run, PG_BEFORE, hazard->stmt),
		     *new = hazard->safe_if->args[0];
      if (!old)
	continue;
      charge->obligation
	= (struct pg_obligation){ pg_eq (old, new), PG_CHANGES_MEMORY,
				  hazard->phase, .values = { old, new } };
      charge_with_difference (run, charge);
      charge->n_skipped_conditions
	= count_conditions_after (run, hazard->stmt);
      return;
    }
}

static void
charge_with_exit (struct pg_run *run, struct pg_charge *charge)
{
  const struct pg_trace *traces = run->traces;
  charge->subject = pg_format (
    &run->arena, "control went on to block %u and would go to block %u",
    traces[PG_BEFORE].state.exit_block, traces[PG_AFTER].state.exit_block);
  charge->is_about_whole_path = charge->is_necessary = true;
  PG_FOR_EACH (event, traces[PG_AFTER].events)
    charge->is_necessary
      &= !pg_meaning_of (run->change, event->stmt)->is_unreachable;
}

/* Whether a definition of the old prelude may have raised an exception that
   its trace lacks, since a call came after it.  */

static bool
may_have_trapped (struct pg_past *past)
{
  const struct pg_function *before = past->run->change->functions[PG_BEFORE];
  PG_FOR_EACH (rerun, past->preludes[PG_BEFORE])
    {
      const struct pg_stmt *stmt = pg_defining_stmt (before, rerun->name);
      if (stmt && rerun->value->n_operands
	  && (rerun->value->type->may_trap
	      || rerun->value->operands[0]->type->may_trap)
	  && pg_may_intervene (past, PG_BEFORE, stmt, true))
	return true;
    }
  return false;
}

static void
charge_with_hazard (struct pg_proof *proof, struct pg_charge *charge)
{
  struct pg_run *run = proof->run;
  struct pg_obligation *safe = &charge->obligation;
  /* A pass that works on statements may leave a part of some dead code, which
     the old trace did not run.  */
  charge->is_necessary = !run->change->is_by_statement
			 || run->traces[PG_BEFORE].bindings.length
			 || run->n_old_conditions;
  charge->subject = "the old code is defined and the new code is not";
  if (safe->reason == PG_ADDS_CALL)
    /* The compiler puts __builtin_unreachable for a call that it knows to be
       undefined.  */
    charge->is_necessary &= !pg_is (safe->goal, 0);
  else if (safe->reason == PG_ADDS_FLOAT_TRAP)
    {
      charge->subject = "the new code traps and the old code does not";
      if (safe->kind == PG_SIGNALLING_TRAP)
	safe->reason = PG_MAY_SIGNAL;
      charge->is_necessary
	&= safe->kind == PG_TRAP && !may_have_trapped (&proof->past);
    }
  else if (safe->reason == PG_FALSE_RANGE)
    {
      const struct pg_facts *facts
	= pg_facts_of (run->change, PG_AFTER, safe->name);
      safe->type = facts->type;
      safe->values[PG_AFTER] = run->traces[PG_AFTER].values[safe->name]->bits;
      if (facts->type->least && !facts->n_ranges && !facts->known_mask)
	safe->reason = PG_LEAVES_TYPE;
      /* Such a pass takes new facts from other names, or from range analysis.
       */
      charge->is_necessary &= !run->change->is_by_statement
			      || !run->change->functions[PG_AFTER]
				    ->names[safe->name]
				    .has_new_facts;
    }
}

/* Why TERM, which says that a value is valid, may be false; or PG_NOT_CHECKED
   if only for a range.  */

static enum pg_reason
why_invalid (struct pg_run *run, struct pg_term *term)
{
  if (!pg_first_visit (term))
    return PG_NOT_CHECKED;
  bool is_about_bits = pg_is_symbol (term, PG_SYMBOL_VALID);
  const struct pg_term *value = is_about_bits ? term->args[0] : term;
  const struct pg_input input
    = value ? pg_name_for (run, value) : (struct pg_input){ 0 };
  if (is_about_bits
      || (input.name
	  && pg_facts_of (run->change, input.side, input.name)->type->kind
	       == PG_TYPE_FLOAT))
    return input.name && pg_may_be_uninitialized (run, input.side, input.name)
	     ? PG_USES_UNINITIALIZED
	     : PG_USES_INDETERMINATE_MEMORY;
  enum pg_reason reason = PG_NOT_CHECKED;
  for (unsigned i = 0; i < term->arity && reason != PG_USES_UNINITIALIZED; i++)
    {
      enum pg_reason inner = why_invalid (run, term->args[i]);
      reason = inner ? inner : reason;
    }
  return reason;
}

/* Nothing is known of how memory was filled, so that accuses nobody.  */

static void
charge_with_invalid_value (struct pg_proof *proof, struct pg_charge *charge)
{
  pg_begin_walk (&proof->run->terms);
  enum pg_reason reason = why_invalid (proof->run, charge->obligation.goal);
  if (reason)
    charge->lesser_reason = charge->obligation.reason = reason;
  if (reason != PG_USES_INDETERMINATE_MEMORY)
    charge_with_hazard (proof, charge);
  if (!reason)
    {
      charge->subject
	= "the new code uses a value that its recorded range excludes";
      /* Any other range is taken to hold, so Z3 need not be asked.  */
      charge->is_necessary
	&= pg_is_under_assumption (proof->run, charge->obligation.goal);
    }
}

static void
charge_with_loop (struct pg_run *run, struct pg_charge *charge)
{
  unsigned number = charge->obligation.loop;
  const struct pg_loop *loop
    = &run->change->functions[PG_AFTER]->loops[number];
  charge->is_necessary = true;
  charge->subject
    = pg_format (&run->arena,
		 "loop %u would go on where it used to start afresh, but "
		 "is still recorded to repeat at most %llu times",
		 number, (unsigned long long) loop->bound);
}

struct pg_charge
pg_make_charge (struct pg_proof *proof, const struct pg_obligation *obligation)
{
  struct pg_run *run = proof->run;
  struct pg_charge charge
    = { *obligation, .lesser_reason = PG_RELIES_ON_FACT };
  switch (obligation->reason)
    {
    case PG_CHANGES_RESULT:
    case PG_CHANGES_MEMORY:
      charge_with_difference (run, &charge);
      break;
    case PG_CROSSES_CALL:
      charge_with_memory_at_call (run, &charge);
      break;
    case PG_CHANGES_EXIT:
      charge_with_exit (run, &charge);
      break;
    case PG_CHANGES_EFFECTS:
      pg_charge_with_effects (run, &charge);
      break;
    case PG_ADDS_OVERFLOW:
    case PG_ADDS_TRAPPING_OVERFLOW:
    case PG_ADDS_DIVISION:
    case PG_ADDS_SHIFT:
    case PG_COUNTS_ZERO:
    case PG_ADDS_VIEW:
    case PG_ADDS_CALL:
    case PG_ADDS_FLOAT_TRAP:
    case PG_FALSE_RANGE:
      charge_with_hazard (proof, &charge);
      break;
    case PG_RELIES_ON_FACT:
      charge_with_invalid_value (proof, &charge);
      break;
    case PG_FALSE_LOOP_BOUND:
      charge_with_loop (run, &charge);
      break;
    default:
      if (obligation->access)
	pg_charge_with_access (proof, &charge);
      break;
    }
  if (charge.is_about_whole_path)
    charge.lesser_reason = PG_UNMODELLED_CONTEXT;
  charge.is_necessary
    &= !follows_other_memory (run, obligation->event) && !has_sunk_throw (run);
  return charge;
}
