/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds the names that may be invalid: no value of their type, or outside
   their recorded range.  That the old code computes with a name shows nothing,
   since an unguarded pass may have moved that ahead of need:

     for (...)                        t = (int) u.flag;
       if (kind == FLAG)      =>      for (...)
	 use ((int) u.flag);            if (kind == FLAG) use (t);

   T has the range [0, 1], but may be 90.  So a doubt starts where a range is
   not drawn from definitions, conditions and types alone, and goes on to all
   that is computed from there.  It ends where the value decides something.  */

#include "core/execution/values.h"

static bool
mentions (const struct pg_expr *expr, unsigned name)
{
  for (unsigned i = 0; i < expr->n_operands; i++)
    if (mentions (expr->operands[i], name))
      return true;
  return expr->operation == PG_NAME && expr->number == name;
}

bool
pg_is_decided_by (const struct pg_meaning *meaning, unsigned name)
{
  const struct pg_expr *value = meaning->value;
  if (meaning->kind == PG_EFFECT)
    return false;
  bool is_division = value->operation >= PG_DIVIDE
		     && value->operation <= PG_CEILING_MODULO
		     && value->type->kind == PG_TYPE_INTEGER;
  return meaning->kind == PG_BRANCH || value->operation == PG_LOAD
	 || (meaning->place && mentions (meaning->place->base, name))
	 || (is_division && mentions (value->operands[1], name));
}

/* Whether NAME decides something in an old statement that dominates POINT.  */

static bool
has_decided (const struct pg_change *change, unsigned name,
	     struct pg_position point)
{
  unsigned n_left = PG_MAX_USES;
  for (const struct pg_use *use = change->uses[name]; use && n_left--;
       use = use->next)
    if (!use->edge
	&& pg_precedes (&change->dominators[PG_BEFORE], use->position, point)
	&& pg_is_decided_by (pg_meaning_of (change, pg_user (change, use)),
			     name))
      return true;
  return false;
}

unsigned
pg_own_doubts (const struct pg_change *change, enum pg_side side,
	       unsigned name)
{
  const struct pg_function *fn = change->functions[side];
  const struct pg_facts *facts = pg_facts_of (change, side, name);
  const struct pg_stmt *stmt = pg_defining_stmt (fn, name);
  const struct pg_meaning *meaning
    = stmt ? pg_meaning_of (change, stmt) : NULL;
  const struct pg_expr *value = meaning ? meaning->value : NULL;
  bool is_arbitrary = fn->names[name].is_indeterminate || facts->is_from_memory
		      || (meaning && meaning->is_unmodelled);
  bool is_reread
    = value && (value->operation == PG_LOAD || value->operation == PG_VIEW);

  unsigned doubts = 0;
  if (fn->names[name].is_indeterminate || facts->is_doubtful
      || facts->type->least
      || ((is_arbitrary || is_reread) && pg_is_restricted_type (facts->type)))
    doubts |= PG_DOUBTFUL_FACTS;
  if ((is_arbitrary && facts->type->has_spare_bits)
      || (value && value->place && pg_loads_spare_bits (value->place)))
    doubts |= PG_DOUBTFUL_FACTS | PG_DOUBTFUL_BITS;
  return doubts;
}

/* The name to which USE passes on the doubts about NAME, or 0.  */

static unsigned
heir_of (const struct pg_change *change, unsigned name,
	 const struct pg_use *use)
{
  const struct pg_block *block
    = &change->functions[PG_BEFORE]->blocks[use->position.block];
  struct pg_position point = use->position;
  unsigned heir;
  if (use->edge)
    {
      heir = block->phis[point.index].result;
      point = (struct pg_position){ use->edge->source, PG_NONE, false };
    }
  else
    {
      const struct pg_stmt *stmt = pg_user (change, use);
      heir = stmt->n_defs && !stmt->memory_in ? stmt->defs[0] : 0;
    }
  return heir && !has_decided (change, name, point) ? heir : 0;
}

/* The oracle goes by the definition that the old NAME has now.  */

static bool
may_start_doubts (const struct pg_change *change, unsigned name)
{
  const struct pg_function *before = change->functions[PG_BEFORE];
  const struct pg_stmt *stmt = pg_defining_stmt (before, name);
  return before->names[name].is_indeterminate
	 || (stmt && change->new_block_of[stmt->id] == PG_NONE)
	 || change->oracle->may_start_doubts (change->oracle->data, name);
}

const unsigned char *
pg_find_doubts (const struct pg_change *change)
{
  const struct pg_function *fn = change->functions[PG_BEFORE];
  unsigned char *doubts = PG_NEW (change->arena, unsigned char, fn->n_names);
  pg_numbers pending = { 0 };
  for (unsigned name = 1; name < fn->n_names; name++)
    if (change->uses[name] && may_start_doubts (change, name)
	&& (doubts[name] = pg_own_doubts (change, PG_BEFORE, name)))
      PG_PUSH (change->arena, pending, name);
  while (pending.length)
    {
      unsigned name = pending.at[--pending.length];
      for (const struct pg_use *use = change->uses[name]; use; use = use->next)
	{
	  unsigned heir = heir_of (change, name, use);
	  if (!heir || !(doubts[name] & ~doubts[heir]))
	    continue;
	  doubts[heir] |= doubts[name];
	  PG_PUSH (change->arena, pending, heir);
	}
    }
  return doubts;
}

unsigned
pg_doubts_about (struct pg_run *run, unsigned name)
{
  const struct pg_function *before = run->change->functions[PG_BEFORE];
  /* The new value of an old name is valid wherever the old one was.  */
  if (!before->names[name].is_default && !pg_is_defined (before, name))
    return PG_DOUBTFUL_FACTS | PG_DOUBTFUL_BITS;
  return run->doubts[name]
	 | (pg_facts_of (run->change, PG_BEFORE, name)->is_doubtful
	      ? PG_DOUBTFUL_FACTS
	      : 0);
}

unsigned
pg_doubts_at_entry (struct pg_run *run, unsigned name)
{
  unsigned doubts = pg_doubts_about (run, name);
  return doubts && has_decided (run->change, name, run->entry[PG_BEFORE])
	   ? 0
	   : doubts;
}
