/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Picks the stores to run again at the entry: as far back as the copies lead
   from which a changed statement reads an aggregate; or the one whose value a
   conditional store now stores again.  */

#include "core/search/search.h"

enum
{
  MAX_STORES = 12
};

static bool
loads_aggregate (const struct pg_expr *value)
{
  return value->operation == PG_LOAD && value->type->kind == PG_TYPE_OPAQUE;
}

/* The aggregate that STMT reads, or the INDEXth that it passes; else null.  */

static const struct pg_place *
aggregate_read_by (const struct pg_change *change, const struct pg_stmt *stmt,
		   unsigned index)
{
  const struct pg_meaning *meaning = pg_meaning_of (change, stmt);
  if (meaning->kind != PG_EFFECT && meaning->value->operation != PG_CALL)
    return !index && loads_aggregate (meaning->value) ? meaning->value->place
						      : NULL;
  const struct pg_outline *outline
    = meaning->value ? NULL : pg_outline_of (change, stmt);
  unsigned count = meaning->value ? meaning->value->n_operands
		   : outline	  ? outline->operands.length
				  : 0;
  for (unsigned i = 0; i < count; i++)
    {
      const struct pg_expr *operand
	= outline ? outline->operands.at[i] : meaning->value->operands[i];
      if (loads_aggregate (operand) && !index--)
	return operand->place;
    }
  return NULL;
}

/* Whether STMT reads an aggregate that may be in PLACE.  */

static bool
may_read_aggregate (const struct pg_change *change, const struct pg_stmt *stmt,
		    const struct pg_place *place)
{
  const struct pg_place *read;
  for (unsigned i = 0; (read = aggregate_read_by (change, stmt, i)); i++)
    if (pg_same_expr (read->base, place->base))
      return true;
  return false;
}

static bool
adds_load (const struct pg_run *run)
{
  const struct pg_change *change = run->change;
  PG_FOR_EACH (b, change->regions.at[run->region].blocks)
    {
      const struct pg_block *block = &change->functions[PG_AFTER]->blocks[*b];
      for (unsigned i = change->cuts[*b].from[PG_AFTER];
	   i < change->cuts[*b].to[PG_AFTER]; i++)
	if (block->stmts[i].former_id == PG_NONE && block->stmts[i].n_defs
	    && pg_meaning_of (change, &block->stmts[i])->kind == PG_ASSIGN
	    && pg_meaning_of (change, &block->stmts[i])->value->place)
	  return true;
    }
  return false;
}

/* Whether a new store in a join of the region is to the place of the last
   store before it.  From GCC 17, phiopt then needs no load:

     x = 1;                       x = 1;
     if (c) x = 2;        =>      x = c ? 2 : 1;  */

static bool
repeats_last_store (const struct pg_run *run)
{
  const struct pg_change *change = run->change;
  const struct pg_stmt *next = pg_first_access (run);
  const struct pg_stmt *last
    = next ? pg_defining_stmt (change->functions[PG_BEFORE], next->memory_in)
	   : NULL;
  PG_FOR_EACH (b, change->regions.at[run->region].blocks)
    for (unsigned i = 0; last && i < change->cuts[*b].top_length[PG_AFTER];
	 i++)
      {
	const struct pg_meaning *new = pg_meaning_of (
	  change, &change->functions[PG_AFTER]->blocks[*b].stmts[i]);
	if (new->kind == PG_STORE
	    && pg_same_start (pg_meaning_of (change, last)->place, new->place))
	  return !adds_load (run);
      }
  return false;
}

void
pg_plan_earlier_stores (struct pg_proof *proof)
{
  const struct pg_run *run = proof->run;
  const struct pg_change *change = run->change;
  if (!change->is_by_statement)
    {
      pg_add_stores_to_prelude (&proof->past, repeats_last_store (run));
      return;
    }
  const struct pg_function *before = change->functions[PG_BEFORE];
  const struct pg_stmt *reader
    = change->removes_stores ? pg_first_access (run) : NULL;
  unsigned b = run->entry[PG_BEFORE].block;
  if (!reader || change->old_block_of[reader->id] != b
      || !pg_is_changed (change, b, reader)
      || pg_region_at (
	   change, PG_BEFORE,
	   (struct pg_position){
	     b, (unsigned) (reader - before->blocks[b].stmts), false })
	   != run->region
      || !aggregate_read_by (change, reader, 0))
    return;

  const struct pg_stmt *store = reader, *link = reader;
  unsigned n_needed = 0;
  for (unsigned n = 1;
       n <= MAX_STORES
       && (store = pg_defining_stmt (before, store->memory_in));
       n++)
    {
      const struct pg_meaning *meaning = pg_meaning_of (change, store);
      if (meaning->kind != PG_STORE || meaning->may_throw)
	break;
      if (!meaning->is_clobber
	  && (may_read_aggregate (change, link, meaning->place)
	      || may_read_aggregate (change, reader, meaning->place)))
	{
	  n_needed = n;
	  link = store;
	}
    }
  pg_add_stores_to_prelude (&proof->past, n_needed);
}
