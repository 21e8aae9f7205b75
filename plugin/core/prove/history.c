/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Searches the old code backwards from a region.  Places are compared by their
   spelling.  That is enough in SSA form: if an address were redefined after an
   access on some path, the access would be missing on a shorter one.  */

#include "core/prove/history.h"

#include "core/prove/decide.h"
#include "core/prove/uses.h"

enum
{
  /* Passing so many statements counts as a step.  */
  STMTS_PER_STEP = 16
};

/* What one statement means for a search.  */
enum bearing
{
  IRRELEVANT,
  ENDS_PATH,
  SPOILS,
  CONTRADICTS
};

struct query
{
  struct pg_proof *proof;
  enum bearing (*weigh) (const struct query *, const struct pg_stmt *);
  /* Whether a path may go on above the start of a block.  */
  enum bearing (*weigh_start) (const struct query *, unsigned block);
  struct pg_reference access;
  unsigned claims;
  const struct pg_stmt *wanted;
  enum pg_side side;
};

/* Follow each path up from the entry until it ends.  Blocks that have the
   current stamp are known to need no look.  */

static enum pg_evidence
walk_back (const struct query *query)
{
  struct pg_proof *proof = query->proof;
  const struct pg_change *change = proof->change;
  const struct pg_function *fn = change->functions[query->side];
  struct pg_history *history = &proof->history;
  history->place = NULL;
  pg_numbers pending = { 0 };
  for (struct pg_position at = proof->entry[query->side];;)
    {
      const struct pg_block *block = &fn->blocks[at.block];
      enum bearing bearing = IRRELEVANT;
      unsigned end = at.index;
      while (at.index && bearing == IRRELEVANT)
	bearing = query->weigh (query, &block->stmts[--at.index]);
      if (bearing == IRRELEVANT)
	bearing = query->weigh_start (query, at.block);
      if (bearing == CONTRADICTS)
	return PG_CONTRADICTED;
      if (bearing == SPOILS
	  || !pg_spend (proof, 1 + (end - at.index) / STMTS_PER_STEP))
	return PG_NOT_SHOWN;
      for (unsigned i = 0; bearing == IRRELEVANT && i < block->n_preds; i++)
	{
	  unsigned source = block->preds[i]->source;
	  if (!pg_is_live (&change->dominators[query->side], block->preds[i])
	      || history->block_stamps[source] == history->stamp)
	    continue;
	  history->block_stamps[source] = history->stamp;
	  PG_PUSH (&proof->arena, pending, source);
	}
      if (!pending.length)
	return PG_SHOWN;
      at.block = pending.at[--pending.length];
      at.index = fn->blocks[at.block].n_stmts;
    }
}

static bool
shows_all (const struct query *query, struct pg_reference voucher,
	   unsigned besides)
{
  const struct pg_place *place = query->access.place;
  return pg_same_expr (voucher.place->base, place->base)
	 && (voucher.place->pointer || !place->pointer)
	 && !(query->claims & ~besides
	      & ~pg_claims_shown_by (voucher, query->access,
				     place->offset - voucher.place->offset));
}

/* PG_HOLDS_VALID_VALUE if STMT loads the very place in question, and the old
   code goes on to compute with the value in the same block.  */

static unsigned
shown_by_use (const struct query *query, const struct pg_stmt *stmt,
	      const struct pg_place *loaded)
{
  const struct pg_change *change = query->proof->change;
  const struct pg_place *place = query->access.place;
  if (!(query->claims & PG_HOLDS_VALID_VALUE) || !stmt->n_defs
      || loaded->offset != place->offset || loaded->size != place->size
      || loaded->type->id != place->type->id
      || loaded->is_reversed != place->is_reversed)
    return 0;
  unsigned name = stmt->defs[0];
  unsigned block = change->functions[PG_BEFORE]->names[name].definition.block;
  for (const struct pg_use *use = change->uses[name];
       use && use->position.block <= block; use = use->next)
    if (!use->edge && use->position.block == block
	&& pg_kind_of_use (pg_meaning_of (change, pg_user (change, use)), name)
	     != PG_COPYING_USE)
      return PG_HOLDS_VALID_VALUE;
  return 0;
}

/* Whether PLACE is sure to hold a value of its type, or none, as long as only
   stores by the declared type go there.  */

static bool
is_private_and_declared (const struct pg_place *place)
{
  return place->is_private && place->has_fixed_type;
}

/* STORE may overwrite the contents in question, and does not show them.  */

static enum bearing
weigh_overwrite (const struct query *query, const struct pg_meaning *store)
{
  const struct pg_place *place = query->access.place;
  const struct pg_place *stored = store->place;
  if (is_private_and_declared (place) && stored->has_fixed_type)
    return IRRELEVANT;
  /* It takes more than a scalar to put another record there.  */
  if ((query->claims & PG_CONTENT_CLAIMS) == PG_HAS_PATH
      && stored->type->kind != PG_TYPE_OPAQUE)
    return IRRELEVANT;
  /* Only a scalar is sure to be of another type.  */
  bool is_other = pg_same_expr (stored->base, place->base)
		  && !store->is_clobber
		  && stored->type->kind != PG_TYPE_OPAQUE;
  /* The bits of 0 and 1 are a value of every type.  */
  bool may_fit = query->claims == PG_HOLDS_VALID_VALUE
		 && store->value->operation == PG_CONSTANT
		 && store->value->type->width <= 64
		 && store->value->words[0] <= 1;
  return is_other && !may_fit ? CONTRADICTS : SPOILS;
}

static enum bearing
weigh_access (const struct query *query, const struct pg_stmt *stmt)
{
  const struct pg_change *change = query->proof->change;
  const struct pg_place *place = query->access.place;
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
      if (!meaning->is_clobber
	  && shows_all (
	    query, (struct pg_reference){ meaning->place, true, NULL }, 0))
	return ENDS_PATH;
      bool ends_storage = is_about_storage && meaning->ends_storage;
      if ((ends_storage || is_about_contents)
	  && change->oracle->may_overlap (meaning->place, place, false))
	return ends_storage ? SPOILS : weigh_overwrite (query, meaning);
    }
  const struct pg_place *loaded
    = meaning->value->operation == PG_LOAD ? meaning->value->place : NULL;
  return loaded
	     && shows_all (query, (struct pg_reference){ loaded, false, NULL },
			   shown_by_use (query, stmt, loaded))
	   ? ENDS_PATH
	   : IRRELEVANT;
}

static enum bearing
weigh_start_for_access (const struct query *query, unsigned b)
{
  const struct pg_function *fn = query->proof->change->functions[PG_BEFORE];
  const struct pg_place *place = query->access.place;
  unsigned loop = fn->blocks[b].loop;
  /* The rounds of such a loop are as good as threads.  */
  if (loop && fn->loops[loop].header == b && fn->loops[loop].is_parallel
      && (query->claims & PG_IS_NOT_SHARED))
    return SPOILS;
  if (b != PG_ENTRY_BLOCK)
    return IRRELEVANT;
  unsigned shown
    = (pg_is_at_home (place) ? pg_claims_shown_by_home (place) : 0)
      | (is_private_and_declared (place) ? PG_CONTENT_CLAIMS : 0);
  return query->claims & ~shown ? SPOILS : ENDS_PATH;
}

/* Whether the blocks that the last search passed need no second look.  */

static bool
continues_last_search (const struct query *query)
{
  const struct pg_history *history = &query->proof->history;
  const struct pg_place *last = history->place, *place = query->access.place;
  return last && history->claims == query->claims
	 && history->is_store == query->access.is_store
	 && last->offset == place->offset && last->size == place->size
	 && is_private_and_declared (last) == is_private_and_declared (place)
	 && last->restrict_tag == place->restrict_tag
	 && shows_all (
	   query, (struct pg_reference){ last, history->is_store, NULL }, 0);
}

enum pg_evidence
pg_search_history (struct pg_proof *proof, struct pg_reference access,
		   unsigned claims)
{
  const struct query query = { proof, weigh_access, weigh_start_for_access,
			       access, .claims = claims };
  struct pg_history *history = &proof->history;
  history->stamp += !continues_last_search (&query);
  enum pg_evidence evidence = walk_back (&query);
  if (evidence == PG_SHOWN)
    {
      history->place = access.place;
      history->is_store = access.is_store;
      history->claims = claims;
    }
  return evidence;
}

static enum bearing
weigh_call (const struct query *query, const struct pg_stmt *stmt)
{
  if (stmt == query->wanted)
    return ENDS_PATH;
  return pg_meaning_of (query->proof->change, stmt)->may_not_return
	   ? SPOILS
	   : IRRELEVANT;
}

static enum bearing
stop_at_entry (const struct query *query, unsigned b)
{
  (void) query;
  return b == PG_ENTRY_BLOCK ? SPOILS : IRRELEVANT;
}

static bool
is_same_place (const struct pg_place *a, const struct pg_place *b)
{
  return a && a->offset == b->offset && pg_same_expr (a->base, b->base);
}

static enum bearing
weigh_contents (const struct query *query, const struct pg_stmt *stmt)
{
  const struct pg_change *change = query->proof->change;
  const struct pg_place *place = query->access.place;
  if (!stmt->memory_in)
    return IRRELEVANT;
  const struct pg_meaning *meaning = pg_meaning_of (change, stmt);
  if (meaning->kind == PG_EFFECT)
    return stmt->memory_out ? SPOILS : IRRELEVANT;
  if (is_same_place (meaning->place, place)
      || is_same_place (meaning->value->place, place))
    return ENDS_PATH;
  return meaning->place
	     && change->oracle->may_overlap (meaning->place, place, true)
	   ? SPOILS
	   : IRRELEVANT;
}

bool
pg_was_just_accessed (struct pg_proof *proof, const struct pg_place *place)
{
  const struct query query
    = { proof, weigh_contents, stop_at_entry, .access.place = place };
  proof->history.stamp++;
  return walk_back (&query) == PG_SHOWN;
}

static enum bearing
weigh_write (const struct query *query, const struct pg_stmt *stmt)
{
  return stmt == query->wanted ? ENDS_PATH
	 : stmt->memory_out    ? SPOILS
			       : IRRELEVANT;
}

bool
pg_may_write_since (struct pg_proof *proof, enum pg_side side,
		    const struct pg_stmt *stmt)
{
  const struct query query
    = { proof, weigh_write, stop_at_entry, .wanted = stmt, .side = side };
  proof->history.stamp++;
  return walk_back (&query) != PG_SHOWN;
}

bool
pg_may_call_since (struct pg_proof *proof, struct pg_position since)
{
  const struct pg_block *block
    = &proof->change->functions[PG_BEFORE]->blocks[since.block];
  const struct query query = { proof, weigh_call, stop_at_entry,
			       .wanted = &block->stmts[since.index] };
  proof->history.stamp++;
  return walk_back (&query) != PG_SHOWN;
}
