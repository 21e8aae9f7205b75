/* SPDX-License-Identifier: GPL-3.0-or-later */
/* When a new value, or a new state of memory, can do for the old one.  */

#include "core/refinement/rules.h"

#include "core/semantics/numbers.h"

/* Whether every use that the old code makes of NAME is a comparison with a
   constant that comes out the same for both VALUES.  The old code would then
   behave the same with the new value:

     r = x == 0 ? 1 : x;             r = x;
     if (r > 5)             =>       if (r > 5)  */

static struct pg_term *
users_cannot_tell (struct pg_run *run, unsigned name,
		   struct pg_term *const values[PG_SIDES])
{
  const struct pg_change *change = run->change;
  struct pg_term *never = pg_truth (&run->terms, false);
  if (!name || change->is_by_statement
      || !pg_defining_phi (change->functions[PG_BEFORE], name))
    return never;

  struct pg_term *agree = pg_not (never);
  for (const struct pg_use *use = change->uses[name]; use; use = use->next)
    {
      const struct pg_expr *test
	= use->edge ? NULL
		    : pg_meaning_of (change, pg_user (change, use))->value;
      if (!test || test->operation != PG_COMPARE
	  || test->operands[0]->operation != PG_NAME
	  || test->operands[0]->type->kind != PG_TYPE_INTEGER
	  || test->operands[1]->operation != PG_CONSTANT)
	return never;
      struct pg_scope scope = { run, .side = PG_BEFORE };
      struct pg_term *bound = pg_evaluate (&scope, test->operands[1]);
      struct pg_term *outcomes[PG_SIDES];
      for (unsigned side = 0; side < PG_SIDES; side++)
	{
	  struct pg_term *args[2] = { values[side], bound };
	  outcomes[side] = pg_apply (&run->terms, test, args, NULL).value;
	}
      agree = pg_and (agree, pg_eq (outcomes[PG_BEFORE], outcomes[PG_AFTER]));
    }
  return agree;
}

/* Require that NEW be true if OLD is, where null stands for true.  */

static bool
require_as_often (struct pg_proof *proof, struct pg_term *old,
		  struct pg_term *new, unsigned phase)
{
  return !new || new == old
	 || pg_require (proof, &(struct pg_obligation){ pg_implies (old, new),
							PG_RELIES_ON_FACT,
							.phase = phase });
}

bool
pg_compare_tags (struct pg_proof *proof, const struct pg_value *old,
		 const struct pg_value *new, unsigned phase)
{
  if (!require_as_often (proof, old->is_valid, new->is_valid, phase)
      || !require_as_often (proof, old->is_determinate, new->is_determinate,
			    phase))
    return false;
  /* A constant is no object's address.  */
  if (!old->sources || old->sources == new->sources
      || pg_is_constant (new->bits))
    return true;
  struct pg_term *reaches = pg_reaches_as_much (
    proof->run, old->sources, new->sources, old->type->is_pointer);
  return pg_require (
    proof, &(struct pg_obligation){ pg_or (reaches, pg_is_zero (old->bits)),
				    PG_CHANGES_PROVENANCE, .phase = phase });
}

/* The bits must be equal unless the old value is indeterminate, which only an
   unguarded pass can have made it, and then it is never used.  */

static bool
compare_bits (struct pg_proof *proof, const struct pg_value *old,
	      const struct pg_value *new, struct pg_obligation same)
{
  same.reason = PG_CHANGES_RESULT;
  same.type = old->type;
  same.values[PG_BEFORE] = old->bits;
  same.values[PG_AFTER] = new->bits;
  struct pg_term *are_equal = pg_eq (pg_observable (old->type, old->bits),
				     pg_observable (old->type, new->bits));
  same.goal = pg_implies (
    old->is_determinate,
    pg_or (are_equal, users_cannot_tell (proof->run, same.name, same.values)));
  return pg_require (proof, &same);
}

bool
pg_compare_values (struct pg_proof *proof, const struct pg_value *old,
		   const struct pg_value *new, struct pg_obligation same)
{
  /* Anything will do for an uninitialized variable.  */
  return pg_is_uninitialized (old->bits)
	 || ((old->bits == new->bits || compare_bits (proof, old, new, same))
	     && pg_compare_tags (proof, old, new, same.phase));
}

bool
pg_compare_memories (struct pg_proof *proof, struct pg_term *old,
		     struct pg_term *new, const struct pg_event *event)
{
  return old == new
	 || pg_require (proof, &(struct pg_obligation){
				 pg_eq (old, new), PG_CHANGES_MEMORY,
				 event ? event->phase : PG_LAST_PHASE,
				 .values = { old, new }, .event = event });
}
