/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Matches a statement that has just run with the old code.  If a new value or
   address can be proved equal to the old one, the statement runs again with
   the old term, so that all that follows is spelt the same on both sides:

     t = (x << 8) >> 8;              t = x & 0xffffff;
     r = t * t;             =>       r = t * t;  */

#include "core/refinement/rules.h"

static bool
match (struct pg_proof *proof, struct pg_obligation same, struct pg_term *old,
       struct pg_term *new, struct pg_shortcuts *known)
{
  same.goal = pg_eq (old, new);
  if (!pg_holds_quickly (proof, &same))
    return false;
  PG_PUSH (&proof->run->arena, known->equalities,
	   (struct pg_equation){ new, old });
  return true;
}

static bool
match_address (struct pg_proof *proof, const struct pg_access *access,
	       struct pg_shortcuts *known)
{
  const struct pg_place *place = access->reference.place;
  PG_FOR_EACH (old, proof->run->traces[PG_BEFORE].accesses)
    if (old->stmt->id == access->stmt->former_id
	&& old->reference.is_store == access->reference.is_store
	&& old->origin != access->origin
	&& old->reference.place->size == place->size
	&& !(old->reference.place->base->object && place->base->object)
	&& match (proof, (struct pg_obligation){ .phase = access->phase },
		  old->address, access->address, known))
      return true;
  return false;
}

static bool
match_result (struct pg_proof *proof, unsigned name,
	      struct pg_shortcuts *known)
{
  const struct pg_run *run = proof->run;
  const struct pg_value *old = run->traces[PG_BEFORE].values[name],
			*new = run->traces[PG_AFTER].values[name];
  /* A path on which the sides part may be one that is never taken.  */
  return old && old->bits != new->bits && old->bits->width == new->bits->width
	 && run->conditions.length
	      == run->n_old_conditions &&match (
		proof,
		(struct pg_obligation){ .phase
					= run->traces[PG_AFTER].state.phase,
					.values = { old->bits, new->bits } },
		old->bits, new->bits, known);
}

bool
pg_find_shortcuts (struct pg_proof *proof, enum pg_side side,
		   const struct pg_stmt *stmt, unsigned first,
		   struct pg_shortcuts *known)
{
  const struct pg_run *run = proof->run;
  const struct pg_trace *trace = &run->traces[side];
  const struct pg_meaning *meaning = pg_meaning_of (run->change, stmt);
  for (unsigned i = first;
       side == PG_AFTER && stmt->is_edited && i < trace->accesses.length; i++)
    if (match_address (proof, &trace->accesses.at[i], known))
      return true;
  if (meaning->may_throw && meaning->kind != PG_EFFECT && !known->cannot_throw
      && pg_cannot_fault (proof, side,
			  &trace->accesses.at[trace->accesses.length - 1]))
    {
      known->cannot_throw = true;
      return true;
    }
  return side == PG_AFTER && run->change->is_by_statement && stmt->n_defs == 1
	 && match_result (proof, stmt->defs[0], known);
}
