/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Matches a statement that has just run with the old code.  If a new value or
   address can be proved equal to the old one, the statement runs again with
   the old term, so that all that follows is spelt the same on both sides:

     t = (x << 8) >> 8;              t = x & 0xffffff;
     r = t * t;             =>       r = t * t;  */

#include "core/search/search.h"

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
	&& pg_prove_shortcut (proof, old->address, access->address,
			      access->phase, known))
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
	      == run->n_old_conditions &&pg_prove_shortcut (
		proof, old->bits, new->bits, run->traces[PG_AFTER].state.phase,
		known);
}

static bool
match_constant (struct pg_proof *proof, unsigned name,
		struct pg_shortcuts *known)
{
  const struct pg_trace *new = &proof->run->traces[PG_AFTER];
  struct pg_term *bits = new->values[name]->bits;
  struct pg_term *constant = pg_fold_in_case (proof, bits);
  return constant && constant != bits
	 && pg_prove_shortcut (proof, constant, bits, new->state.phase, known);
}

bool
pg_propose_shortcuts (struct pg_proof *proof, const struct pg_stmt *stmt,
		      unsigned first, struct pg_shortcuts *known)
{
  const struct pg_trace *trace = &proof->run->traces[PG_AFTER];
  for (unsigned i = first; stmt->is_edited && i < trace->accesses.length; i++)
    if (match_address (proof, &trace->accesses.at[i], known))
      return true;
  return stmt->n_defs == 1
	 && (proof->run->change->is_by_statement
	       ? match_result (proof, stmt->defs[0], known)
	       : match_constant (proof, stmt->defs[0], known));
}
