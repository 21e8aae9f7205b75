/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Whether a difference in effects is one that a program could see.  The prover
   takes an effect to do anything, and the compiler often knows better.  */

#include "core/refutation/refutation.h"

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
	is_shared |= twin->key == event->key;
      if (!is_shared
	  && !pg_meaning_of (change, event->stmt)->is_volatile_access)
	return true;
    }
  return false;
}

/* Whether an event on the current path may do less than the core takes it to,
   and if so set *REASON.  */

static bool
has_doubtful_event (const struct pg_run *run, enum pg_reason *reason)
{
  for (unsigned side = 0; side < PG_SIDES; side++)
    PG_FOR_EACH (event, run->traces[side].events)
      {
	const struct pg_meaning *meaning
	  = pg_meaning_of (run->change, event->stmt);
	/* The compiler may fold a call of a built-in function away, and drop
	   one that can only throw.  */
	if (meaning->may_throw || meaning->is_unmodelled
	    || (meaning->may_unwind && !event->stmt->memory_out)
	    || (meaning->is_builtin
		&& run->change->new_block_of[event->stmt->id] == PG_NONE))
	  {
	    *reason
	      = meaning->may_throw ? PG_MOVES_THROW : PG_UNMODELLED_OPERATION;
	    return true;
	  }
      }
  return false;
}

/* If NEW is the call OLD with an argument of another size, as a variadic
   function allows, say so; else return null.  */

static const char *
describe_other_argument (struct pg_run *run, const struct pg_event *old,
			 const struct pg_event *new)
{
  if (!pg_have_same_words (old->outline, new->outline)
      || pg_meaning_of (run->change, old->stmt)->is_builtin)
    return NULL;
  for (unsigned i = 0; i < old->outline->operands.length; i++)
    {
      unsigned was = old->values.at[i].bits->width,
	       is = new->values.at[i].bits->width;
      if (was != is)
	return pg_format (&run->arena,
			  "argument %u had %u bits and would have %u", i + 1,
			  was, is);
    }
  return NULL;
}

void
pg_charge_with_effects (struct pg_run *run, struct pg_charge *charge)
{
  const struct pg_trace *old = &run->traces[PG_BEFORE],
			*new = &run->traces[PG_AFTER];
  enum pg_reason *reason = &charge->obligation.reason;
  unsigned n_same = pg_count_same_events (run);
  charge->is_about_whole_path = true;
  if (n_same < old->events.length && n_same < new->events.length)
    charge->subject = describe_other_argument (run, &old->events.at[n_same],
					       &new->events.at[n_same]);
  if (charge->subject)
    *reason = PG_CHANGES_ARGUMENT;
  else if (has_doubtful_event (run, reason))
    return;
  /* One unknown statement may do just what another did.  */
  else if (old->events.length == new->events.length
	   || (has_strange_event (run->change, old, new)
	       && has_strange_event (run->change, new, old)))
    *reason = PG_REPLACES_EFFECTS;
  else
    charge->subject = pg_format (
      &run->arena, "%u calls or volatile accesses would run in place of %u",
      new->events.length, old->events.length);
  charge->is_necessary = charge->subject;
}

/* STMT is marked as able to throw.  Which operands make arithmetic do so is
   not modelled, and an access to a variable does only if it is undefined.  */

static bool
can_be_made_to_throw (const struct pg_stmt *stmt,
		      const struct pg_meaning *meaning)
{
  const struct pg_place *place = meaning->place || !meaning->value
				   ? meaning->place
				   : meaning->value->place;
  return stmt->memory_in && !(place && place->base_object);
}

/* Whether STORE is to an object that STMT accesses in TRACE.  In an ordinary
   program, all of that can be accessed if a part can be written.  */

static bool
shares_object (const struct pg_trace *trace, const struct pg_stmt *stmt,
	       const struct pg_access *store)
{
  PG_FOR_EACH (access, trace->accesses)
    if (access->stmt == stmt && access->sources && store->sources
	&& access->sources->root == store->sources->root)
      return true;
  return false;
}

bool
pg_may_see_stores (const struct pg_run *run, const struct pg_event *old)
{
  size_t index = (size_t) (old - run->traces[PG_BEFORE].events.at);
  const struct pg_stmt *stmt = run->traces[PG_AFTER].events.at[index].stmt;
  const struct pg_meaning *meaning = pg_meaning_of (run->change, stmt);
  bool may_unwind = meaning->may_throw ? can_be_made_to_throw (stmt, meaning)
				       : meaning->may_unwind;
  for (unsigned side = 0; side < PG_SIDES; side++)
    {
      const struct pg_event *event = &run->traces[side].events.at[index];
      PG_FOR_EACH (access, run->traces[side].accesses)
	if (access->stored.bits && access->phase <= event->phase
	    && access->stmt != event->stmt
	    && ((may_unwind && !access->reference.place->is_local
		 && !shares_object (&run->traces[side], event->stmt, access))
		|| (stmt->memory_in
		    && run->change->oracle->may_read (
		      stmt, access->reference.place, true))))
	  return true;
    }
  return false;
}
