/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Walks the code backwards from the entry, along every path.  An earlier
   access shows the claims of a new one, until something may make them false:

     *p = 0;                         *p = 0;
     if (c)                 =>       t = *p;
       *p = 1;                       *p = c ? 1 : t;

   A call of free in between would.  Places are compared by their spelling.
   That is enough in SSA form: if an address were redefined after an access on
   some path, the access would be missing on a shorter one.  */

#include "core/context/past.h"

enum
{
  /* Passing so many statements counts as a step.  */
  STMTS_PER_STEP = 16
};

/* What one statement means for a walk.  */
enum bearing
{
  SPOILS,
  IRRELEVANT,
  ENDS_PATH
};

struct query
{
  struct pg_past *past;
  enum pg_side side;
  enum bearing (*weigh) (const struct query *, const struct pg_stmt *);
  /* For claims.  */
  const struct pg_reference *access;
  unsigned claims;
  /* For what may come between a statement and the entry.  */
  const struct pg_stmt *wanted;
  bool wants_calls;
};

/* Whether PLACE is sure to hold a value of its type, or none, as long as only
   stores by the declared type go there.  */

static bool
is_private_and_declared (const struct pg_place *place)
{
  return place->is_private && place->has_fixed_type;
}

/* Whether a path may go on above the start of block B.  */

static enum bearing
weigh_start (const struct query *query, unsigned b)
{
  const struct pg_function *fn
    = query->past->run->change->functions[query->side];
  unsigned loop = fn->blocks[b].loop;
  /* The iterations of such a loop are as good as threads.  */
  if (loop && fn->loops[loop].header == b && fn->loops[loop].is_parallel
      && (query->claims & PG_DOES_NOT_RACE))
    return SPOILS;
  if (b != PG_ENTRY_BLOCK)
    return IRRELEVANT;
  if (!query->access)
    return SPOILS;
  const struct pg_place *place = query->access->place;
  unsigned shown
    = (pg_is_in_base_object (place) ? pg_claims_shown_by_base_object (place)
				    : 0)
      | (is_private_and_declared (place) ? PG_CONTENT_CLAIMS : 0);
  return query->claims & ~shown ? SPOILS : ENDS_PATH;
}

/* Whether each path up from the entry ends.  If a statement spoils one, set
 *BLOCKER.  Blocks that have the current stamp are known to need no look.  */

static bool
walk_back (const struct query *query, const struct pg_stmt **blocker)
{
  struct pg_run *run = query->past->run;
  const struct pg_change *change = run->change;
  const struct pg_function *fn = change->functions[query->side];
  struct pg_history *history = query->past->history;
  history->place = NULL;
  pg_numbers pending = { 0 };
  for (struct pg_position at = run->entry[query->side];;)
    {
      const struct pg_block *block = &fn->blocks[at.block];
      enum bearing bearing = IRRELEVANT;
      unsigned end = at.index;
      while (at.index && bearing == IRRELEVANT)
	bearing = query->weigh (query, &block->stmts[--at.index]);
      if (bearing == SPOILS)
	*blocker = &block->stmts[at.index];
      if (bearing == IRRELEVANT)
	bearing = weigh_start (query, at.block);
      if (bearing == SPOILS
	  || !pg_spend (&run->budget, 1 + (end - at.index) / STMTS_PER_STEP))
	return false;
      for (unsigned i = 0; bearing == IRRELEVANT && i < block->n_preds; i++)
	{
	  unsigned source = block->preds[i]->source;
	  if (!pg_is_live (&change->dominators[query->side], block->preds[i])
	      || history->block_stamps[source] == history->stamp)
	    continue;
	  history->block_stamps[source] = history->stamp;
	  PG_PUSH (&run->arena, pending, source);
	}
      if (!pending.length)
	return true;
      at.block = pending.at[--pending.length];
      at.index = fn->blocks[at.block].n_stmts;
    }
}

/* Whether an old access to OLD shows all the claims of QUERY, BESIDES some. */

static bool
shows_all (const struct query *query, const struct pg_place *old,
	   bool is_store, unsigned besides)
{
  const struct pg_place *place = query->access->place;
  const struct pg_scope at_entry = { query->past->run, .side = PG_BEFORE };
  if (!pg_same_expr (old->base, place->base)
      || (place->pointer && !old->pointer))
    return false;
  struct pg_reference reference = { old, .is_store = is_store };
  if (query->claims & (PG_HAS_TYPE | PG_HAS_PATH))
    reference.containers
      = pg_evaluate_path (&at_entry, old->path.components, old, NULL);
  return !(query->claims & ~besides
	   & ~pg_claims_shown_by (&reference, query->access,
				  place->offset - old->offset));
}

/* PG_HOLDS_VALID_VALUE if STMT loads the very place in question, and the value
   decides something before the entry.  */

static unsigned
shown_by_use (const struct query *query, const struct pg_stmt *stmt,
	      const struct pg_place *loaded)
{
  const struct pg_place *place = query->access->place;
  struct pg_run *run = query->past->run;
  return (query->claims & PG_HOLDS_VALID_VALUE) && stmt->n_defs
	     && loaded->offset == place->offset && loaded->size == place->size
	     && loaded->type->id == place->type->id
	     && loaded->is_reversed == place->is_reversed
	     && pg_doubts_about (run, stmt->defs[0])
	     && !pg_doubts_at_entry (run, stmt->defs[0])
	   ? PG_HOLDS_VALID_VALUE
	   : 0;
}

/* Whether a store to STORED, which may overlap the place in question, leaves
   the claims about its contents true.  */

static bool
keeps_contents (const struct query *query, const struct pg_place *stored)
{
  /* It takes more than a scalar to put another record there.  */
  return (is_private_and_declared (query->access->place)
	  && stored->has_fixed_type)
	 || ((query->claims & PG_CONTENT_CLAIMS) == PG_HAS_PATH
	     && stored->type->kind != PG_TYPE_OPAQUE);
}

static enum bearing
weigh_access (const struct query *query, const struct pg_stmt *stmt)
{
  const struct pg_change *change = query->past->run->change;
  const struct pg_place *place = query->access->place;
  if (!stmt->memory_in)
    return IRRELEVANT;
  const struct pg_meaning *meaning = pg_meaning_of (change, stmt);
  bool is_about_storage = query->claims & PG_STORAGE_CLAIMS;
  bool is_about_contents = query->claims & PG_CONTENT_CLAIMS;
  if (meaning->kind == PG_EFFECT)
    return (is_about_storage && meaning->is_barrier)
	       || (is_about_contents && stmt->memory_out
		   && (!is_private_and_declared (place)
		       || meaning->is_unmodelled
		       || meaning->is_volatile_access))
	     ? SPOILS
	     : IRRELEVANT;

  if (meaning->kind == PG_STORE)
    {
      if (!meaning->is_clobber && shows_all (query, meaning->place, true, 0))
	return ENDS_PATH;
      bool ends_storage = is_about_storage && meaning->ends_storage;
      if ((ends_storage || is_about_contents)
	  && change->oracle->may_overlap (meaning->place, place, false))
	return !ends_storage && keeps_contents (query, meaning->place)
		 ? IRRELEVANT
		 : SPOILS;
    }
  const struct pg_place *loaded = meaning->value->place;
  return loaded
	     && shows_all (query, loaded, false,
			   shown_by_use (query, stmt, loaded))
	   ? ENDS_PATH
	   : IRRELEVANT;
}

/* Whether the blocks that the last walk passed need no second look.  */

static bool
continues_last_walk (const struct query *query)
{
  const struct pg_history *history = query->past->history;
  const struct pg_place *last = history->place, *place = query->access->place;
  return last && history->claims == query->claims
	 && history->is_store == query->access->is_store
	 && last->offset == place->offset && last->size == place->size
	 && is_private_and_declared (last) == is_private_and_declared (place)
	 && last->restrict_tag == place->restrict_tag
	 && shows_all (query, last, history->is_store, 0);
}

bool
pg_history_shows (struct pg_past *past, const struct pg_reference *access,
		  unsigned claims, const struct pg_stmt **blocker)
{
  const struct query query
    = { past, PG_BEFORE, weigh_access, access, .claims = claims };
  struct pg_history *history = past->history;
  history->stamp += !continues_last_walk (&query);
  if (!walk_back (&query, blocker))
    return false;
  history->place = access->place;
  history->is_store = access->is_store;
  history->claims = claims;
  return true;
}

static enum bearing
weigh_intervention (const struct query *query, const struct pg_stmt *stmt)
{
  if (stmt == query->wanted)
    return ENDS_PATH;
  if (!query->wants_calls)
    return stmt->memory_out ? SPOILS : IRRELEVANT;
  const struct pg_meaning *meaning
    = pg_meaning_of (query->past->run->change, stmt);
  return meaning->may_not_return && !meaning->keeps_float_state ? SPOILS
								: IRRELEVANT;
}

bool
pg_may_intervene (struct pg_past *past, enum pg_side side,
		  const struct pg_stmt *stmt, bool wants_calls)
{
  const struct query query = { past, side, weigh_intervention, .wanted = stmt,
			       .wants_calls = wants_calls };
  const struct pg_stmt *blocker;
  past->history->stamp++;
  return !walk_back (&query, &blocker);
}

const struct pg_edge *
pg_only_way_in (const struct pg_change *change, unsigned b)
{
  const struct pg_dominators *dominators = &change->dominators[PG_AFTER];
  const struct pg_block *block = &change->functions[PG_AFTER]->blocks[b];
  const struct pg_edge *way = NULL;
  for (unsigned i = 0; i < block->n_preds; i++)
    {
      const struct pg_edge *edge = block->preds[i];
      if (!pg_is_live (dominators, edge)
	  || pg_dominates (dominators, b, edge->source))
	continue;
      if (way)
	return NULL;
      way = edge;
    }
  return way;
}
