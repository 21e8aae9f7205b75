/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Recognises the rewrites that move stores out of arms.  */

#include "core/passes/stores.h"

typedef PG_VECTOR (const struct pg_place *) place_list;

/* The places of the stores that left ARM.  */

static place_list
find_lost_stores (const struct pg_change *change, unsigned arm)
{
  const struct pg_block *block = &change->functions[PG_BEFORE]->blocks[arm];
  place_list places = { 0 };
  for (unsigned i = 0; i < block->n_stmts; i++)
    {
      const struct pg_stmt *stmt = &block->stmts[i];
      if (change->new_block_of[stmt->id] != arm && !stmt->is_edited
	  && pg_meaning_of (change, stmt)->kind == PG_STORE)
	PG_PUSH (change->arena, places, pg_meaning_of (change, stmt)->place);
    }
  return places;
}

static bool
is_same_place (const struct pg_place *a, const struct pg_place *b)
{
  return a->offset == b->offset && a->size == b->size
	 && pg_same_expr (a->base, b->base);
}

/* Whether one of the statements FROM up to TO of BLOCK stores to PLACE.  */

static bool
stores_to (const struct pg_change *change, const struct pg_block *block,
	   unsigned from, unsigned to, const struct pg_place *place)
{
  for (unsigned i = from; i < to; i++)
    {
      const struct pg_meaning *meaning
	= pg_meaning_of (change, &block->stmts[i]);
      if (meaning->kind == PG_STORE && is_same_place (meaning->place, place))
	return true;
    }
  return false;
}

enum pg_rewrite_kind
pg_name_store_rewrite (const struct pg_change *change,
		       const struct pg_rewrite *rewrite)
{
  const struct pg_shape *shape = &rewrite->shape;
  const struct pg_block *old = change->functions[PG_BEFORE]->blocks;
  const struct pg_block *new = change->functions[PG_AFTER]->blocks;
  const struct pg_cuts *head = &change->cuts[rewrite->block];
  enum pg_rewrite_kind kind = PG_OTHER_REWRITE;
  for (unsigned i = 0; i < shape->n_arms; i++)
    {
      place_list lost = find_lost_stores (change, shape->arms[i]);
      if (lost.length && shape->kind == PG_TRIANGLE)
	return PG_STORE_ELIMINATION;
      PG_FOR_EACH (place, lost)
	{
	  const struct pg_block *other = &old[shape->arms[1 - i]];
	  if (!stores_to (change, other, 0, other->n_stmts, *place)
	      && (stores_to (change, &new[shape->join], 0,
			     change->cuts[shape->join].top_length[PG_AFTER],
			     *place)
		  || stores_to (change, &new[rewrite->block],
				head->from[PG_AFTER], head->to[PG_AFTER],
				*place)))
	    return PG_STORE_ELIMINATION;
	  kind = PG_STORE_SINKING;
	}
    }
  return kind;
}
