/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A store to a local variable is dead if, on every way on from its place, the
   new code overwrites it or leaves the function before it may read it.  The
   new code would behave the same with that store put back, so the two sides
   are compared as if it had been.

     s.a = 1;
     x_1 = s.b;		=>	x_1 = s.b;
     s.a = x_1;			s.a = x_1;  */

#include "core/diff/change.h"

enum
{
  /* So many statements and blocks are passed for one store.  */
  FUEL = 2000
};

struct search
{
  const struct pg_change *change;
  const struct pg_stmt *store;
  const struct pg_place *place;
  /* By block, the last store for which it was entered, plus one.  */
  unsigned *stamps;
  unsigned fuel;
};

static bool
overwrites (const struct pg_meaning *meaning, const struct pg_place *place)
{
  const struct pg_place *other = meaning->place;
  return meaning->kind == PG_STORE
	 && other->base->object == place->base->object
	 && other->offset <= place->offset
	 && other->offset + other->size >= place->offset + place->size;
}

static bool
was_in_block (const struct pg_change *change, const struct pg_stmt *stmt,
	      unsigned b)
{
  return stmt->former_id != PG_NONE
	 && change->old_block_of[stmt->former_id] == b;
}

/* Whether the store is dead from statement FIRST of the new block B on.  Until
   IS_PAST, the statements may be ones that come before it.  */

static bool
is_dead_from (struct search *search, unsigned b, unsigned first, bool is_past)
{
  const struct pg_change *change = search->change;
  const struct pg_block *block = &change->functions[PG_AFTER]->blocks[b];
  for (unsigned i = first; i < block->n_stmts; i++)
    {
      const struct pg_stmt *stmt = &block->stmts[i];
      is_past |= was_in_block (change, stmt, b);
      if (!search->fuel--
	  || (stmt->memory_in
	      && change->oracle->may_read (stmt, search->place, false)))
	return false;
      if (is_past && stmt->memory_out
	  && overwrites (pg_meaning_of (change, stmt), search->place))
	return true;
    }
  for (unsigned i = 0; i < block->n_succs; i++)
    {
      unsigned next = block->succs[i]->target;
      if (search->stamps[next] == search->store->id + 1)
	continue;
      search->stamps[next] = search->store->id + 1;
      if (!search->fuel-- || !is_dead_from (search, next, 0, true))
	return false;
    }
  return true;
}

static void
search_block (struct pg_change *change, unsigned b, unsigned *stamps)
{
  const struct pg_block *old = &change->functions[PG_BEFORE]->blocks[b];
  const struct pg_block *new = &change->functions[PG_AFTER]->blocks[b];
  /* What is left of the block must be in its old order.  */
  for (unsigned i = 0, least = 0; i < new->n_stmts; i++)
    if (was_in_block (change, &new->stmts[i], b))
      {
	if (new->stmts[i].former_id < least)
	  return;
	least = new->stmts[i].former_id;
      }
  /* Just after the last new statement that came before the old one.  */
  unsigned first = 0, next = 0;
  for (unsigned i = 0; i < old->n_stmts; i++)
    {
      const struct pg_stmt *stmt = &old->stmts[i];
      if (!stmt->memory_out || stmt->is_edited
	  || change->new_block_of[stmt->id] != PG_NONE
	  || pg_is_defined (change->functions[PG_AFTER], stmt->memory_out))
	continue;
      for (; next < new->n_stmts; next++)
	if (!was_in_block (change, &new->stmts[next], b))
	  continue;
	else if (new->stmts[next].former_id < stmt->id)
	  first = next + 1;
	else
	  break;
      const struct pg_meaning *meaning = pg_meaning_of (change, stmt);
      if (meaning->kind != PG_STORE || meaning->may_throw
	  || meaning->is_clobber || !meaning->place->is_local
	  || !meaning->place->base->object)
	continue;
      struct search search = { change, stmt, meaning->place, .fuel = FUEL };
      search.stamps = stamps;
      change->is_dead_store[stmt->id]
	= is_dead_from (&search, b, first, false);
      if (change->is_dead_store[stmt->id])
	PG_PUSH (change->arena, change->dead_places, meaning->place);
    }
}

void
pg_find_dead_stores (struct pg_change *change)
{
  const struct pg_function *after = change->functions[PG_AFTER];
  unsigned *stamps = PG_NEW (change->arena, unsigned, after->n_blocks);
  for (unsigned b = 0; b < after->n_blocks; b++)
    if (after->blocks[b].exists
	&& after->blocks[b].stmts
	     != change->functions[PG_BEFORE]->blocks[b].stmts)
      search_block (change, b, stamps);
}
