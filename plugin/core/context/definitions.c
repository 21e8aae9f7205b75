/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The one check on bringing in an earlier definition, whether as an equation
   or to run it again.  It gives the same value at the entry if nothing was
   stored since that it could see, and no call may have changed how it rounds.
 */

#include "core/context/past.h"

enum
{
  MAX_COPIES = 64,
  MAX_DEAD_STORES = 256
};

static bool
rounds_anywhere (const struct pg_expr *expr)
{
  for (unsigned i = 0; i < expr->n_operands; i++)
    if (rounds_anywhere (expr->operands[i]))
      return true;
  return pg_depends_on_rounding (expr);
}

/* The walk over the new code does not meet the dead stores, which count as put
   back.  Return whether the new STMT could see one.  */

static bool
may_see_dead_store (const struct pg_change *change, const struct pg_stmt *stmt)
{
  if (change->dead_places.length > MAX_DEAD_STORES)
    return true;
  PG_FOR_EACH (place, change->dead_places)
    if (change->oracle->may_read (stmt, *place, false))
      return true;
  return false;
}

/* Whether the old EDGE is never taken, given that all regions are right: the
   two sides are in step at its source, and the new code does not take it.  */

static bool
is_never_taken (const struct pg_change *change, const struct pg_edge *edge)
{
  const struct pg_function *after = change->functions[PG_AFTER];
  const struct pg_edge *twin
    = pg_find_edge (after, edge->source, edge->target);
  if (!pg_is_live (&change->dominators[PG_BEFORE], edge))
    return true;
  if (!twin || pg_is_live (&change->dominators[PG_AFTER], twin))
    return false;
  unsigned region = pg_region_of_edge (change, edge);
  return region == PG_NONE
	 || (change->regions.at[region].blocks.length == 1
	     && !change->cuts[edge->source].has_top);
}

/* Whether VALUE is the first that WALK has met, or the same as that.  */

static bool
is_sole_value (struct pg_walk *walk, const struct pg_expr *value)
{
  const struct pg_expr **sole = walk->data;
  if (!*sole)
    *sole = value;
  return value && pg_same_expr (*sole, value);
}

/* Whether the old NAME is that one value, or a copy or PHI of it that the pass
   removed:

     a = x;
     b = PHI <a, x, b>;  */

static bool
is_copy_of_sole_value (struct pg_walk *walk, unsigned name)
{
  const struct pg_change *change = walk->run->change;
  const struct pg_function *before = change->functions[PG_BEFORE];
  const struct pg_expr *source = pg_defining_expr (change, PG_BEFORE, name);
  const struct pg_phi *phi = pg_defining_phi (before, name);
  bool is_copy
    = source && (source->operation == PG_NAME || pg_is_invariant (source));
  if ((!phi && !is_copy)
      || (pg_is_defined (change->functions[PG_AFTER], name)
	  && walk->assumed.length > 1))
    {
      struct pg_expr *named = PG_NEW (&walk->run->arena, struct pg_expr, 1);
      *named = (struct pg_expr){ PG_NAME,
				 pg_facts_of (change, PG_BEFORE, name)->type,
				 .number = name };
      return is_sole_value (walk, named);
    }
  if (is_copy)
    return source->operation == PG_NAME ? pg_walk_name (walk, source->number)
					: is_sole_value (walk, source);
  const struct pg_block *join
    = &before->blocks[before->names[name].definition.block];
  for (unsigned i = 0; i < phi->n_arguments; i++)
    {
      struct pg_argument argument = phi->arguments[i];
      if (!is_never_taken (change, join->preds[i])
	  && !(argument.name ? pg_walk_name (walk, argument.name)
			     : is_sole_value (walk, change->oracle->constant (
						      change->oracle->data,
						      argument.constant))))
	return false;
    }
  return true;
}

static const struct pg_expr *
sole_argument (struct pg_run *run, unsigned name)
{
  const struct pg_function *before = run->change->functions[PG_BEFORE];
  const struct pg_expr *sole = NULL;
  struct pg_walk walk
    = { run, PG_BEFORE, is_copy_of_sole_value,
	MAX_COPIES + pg_defining_phi (before, name)->n_arguments,
	.data = &sole };
  if (!pg_walk_name (&walk, name) || !sole)
    return NULL;
  /* Another PHI of the block would stand for an earlier iteration.  */
  return sole->operation == PG_NAME
	     && before->names[sole->number].definition.block
		  == before->names[name].definition.block
	   ? NULL
	   : sole;
}

const struct pg_expr *
pg_definition_at_entry (struct pg_past *past, enum pg_side side, unsigned name)
{
  struct pg_run *run = past->run;
  const struct pg_change *change = run->change;
  const struct pg_function *fn = change->functions[side];
  const struct pg_stmt *stmt = pg_defining_stmt (fn, name);
  if (!stmt)
    return side == PG_BEFORE && pg_defining_phi (fn, name)
	     ? sole_argument (run, name)
	     : NULL;
  const struct pg_meaning *meaning = pg_meaning_of (change, stmt);
  if (meaning->kind != PG_ASSIGN || stmt->memory_out)
    return NULL;
  /* A const call that has returned would do so again, whatever is stored.  But
     it may raise a floating-point exception that another call has cleared.  */
  bool rounds = rounds_anywhere (meaning->value),
       reads = stmt->memory_in || meaning->value->operation == PG_CALL;
  if ((rounds || reads)
      && (!pg_precedes_entry (run, side, fn->names[name].definition)
	  || (rounds && pg_may_intervene (past, side, stmt, true))
	  || (reads && pg_may_intervene (past, side, stmt, false)
	      && (stmt->memory_in
		  || pg_may_intervene (past, side, stmt, true)))
	  || (side == PG_AFTER && stmt->memory_in
	      && may_see_dead_store (change, stmt))))
    return NULL;
  return meaning->value;
}
