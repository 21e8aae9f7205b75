/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An effect may do anything with its operands and with memory, so the new code
   must have the same ones in the same order.  One that the pass edited, or put
   for another, is the same if its outline is.  */

#include "core/execution/values.h"

bool
pg_have_same_words (const struct pg_outline *a, const struct pg_outline *b)
{
  return a && b && a->words.length == b->words.length
	 && a->operands.length == b->operands.length
	 && a->places.length == b->places.length
	 && !memcmp (a->words.at, b->words.at,
		     a->words.length * sizeof *a->words.at);
}

static bool
is_same_statement (const struct pg_event *old, const struct pg_event *new)
{
  if (!old->outline && !new->outline)
    return old->stmt->id == new->stmt->id;
  if (!pg_have_same_words (old->outline, new->outline))
    return false;
  for (unsigned i = 0; i < old->outline->operands.length; i++)
    {
      const struct pg_type *was = old->outline->operands.at[i]->type,
			   *is = new->outline->operands.at[i]->type;
      if (was->id != is->id || was->is_pointer != is->is_pointer)
	return false;
    }
  return true;
}

/* Fill in the outline and key of EVENT, which is the next on SIDE.  */

static void
identify (const struct pg_run *run, enum pg_side side, struct pg_event *event)
{
  const struct pg_change *change = run->change;
  const struct pg_trace *old = &run->traces[PG_BEFORE];
  unsigned index = run->traces[side].events.length;
  const struct pg_event *twin = side == PG_AFTER && index < old->events.length
				  ? &old->events.at[index]
				  : NULL;
  event->key = event->stmt->id;
  if (twin ? twin->outline != NULL
	   : change->new_block_of[event->key] == PG_NONE)
    event->outline = pg_outline_of (change, event->stmt);
  if (twin && !twin->extent && is_same_statement (twin, event))
    event->key = twin->key;
}

static void
add_value (struct pg_run *run, struct pg_event *event, struct pg_value value)
{
  PG_PUSH (&run->arena, event->values, value);
}

/* Access the places of EVENT that it stores to, or else those that it reads.
 */

static void
access_places (struct pg_scope *scope, struct pg_event *event, bool are_stores)
{
  static const struct pg_type address = { PG_TYPE_OPAQUE, .is_pointer = true };
  if (event->outline)
    PG_FOR_EACH (operand, event->outline->places)
      if (operand->is_store == are_stores)
	{
	  const struct pg_access *access
	    = pg_add_access (scope, operand->place, are_stores);
	  add_value (scope->run, event,
		     (struct pg_value){ access->address, &address,
					.sources = access->sources });
	}
}

static void
evaluate_operands (struct pg_scope *scope, struct pg_event *event)
{
  const struct pg_outline *outline = event->outline;
  for (unsigned i = 0; !outline && i < event->stmt->n_uses; i++)
    add_value (scope->run, event,
	       pg_value_of_name (scope, event->stmt->uses[i]));
  for (unsigned i = 0; outline && i < outline->operands.length; i++)
    add_value (scope->run, event,
	       pg_value_of (scope, outline->operands.at[i]));
  access_places (scope, event, false);
}

unsigned
pg_add_event (struct pg_scope *scope, const struct pg_meaning *meaning)
{
  struct pg_run *run = scope->run;
  struct pg_trace *trace = &run->traces[scope->side];
  struct pg_state *state = &trace->state;
  const struct pg_stmt *stmt = scope->stmt;
  /* The compiler puts one for a call that it knows to be undefined.  */
  if (meaning->is_unreachable)
    pg_add_hazard (scope, (struct pg_hazard){ pg_truth (&run->terms, false),
					      .reason = PG_ADDS_CALL });

  struct pg_event event = { stmt, .phase = state->phase };
  identify (run, scope->side, &event);
  evaluate_operands (scope, &event);
  /* Whoever takes over from a statement that does not return sees memory.  */
  if (stmt->memory_in || meaning->may_not_return)
    {
      event.contents = pg_settle_memory (run, scope->side)->contents;
      state->n_observers++;
    }

  state->phase += meaning->may_not_return;
  state->n_barriers += meaning->is_barrier;
  if (stmt->memory_out)
    {
      state->n_overwrites++;
      state->memory = state->contents = pg_symbol (
	&run->terms, PG_SYMBOL_MEMORY, event.key, PG_MEMORY_WIDTH,
	pg_hides_writes (meaning) ? PG_APPROXIMATE : 0, NULL, NULL);
    }
  access_places (scope, &event, true);
  PG_PUSH (&run->arena, trace->events, event);
  return event.key;
}
