/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Searches the old code backwards from a region for an earlier access to a
   place.  Places are compared by their spelling.  That is enough in SSA form:
   if an address were redefined after the access on some path, the access
   would be missing on a shorter one.  */

#include "core/prove/history.h"

enum evidence
{
  NOTHING,
  FOR,
  AGAINST
};

static bool
is_about_contents (enum pg_need need)
{
  return need == PG_NEED_PADDING || need == PG_NEED_TYPE;
}

static bool
covers (const struct pg_place *outer, const struct pg_place *inner,
	bool whole_record)
{
  int64_t start = whole_record ? outer->record_offset : outer->offset;
  int64_t size = whole_record ? outer->record_size : outer->size;
  return start <= inner->offset && inner->offset + inner->size <= start + size
	 && pg_same_expr (outer->base, inner->base);
}

static enum evidence
weigh_contents (const struct pg_change *change,
		const struct pg_meaning *meaning, const struct pg_place *place,
		enum pg_need need)
{
  if (meaning->kind != PG_STORE)
    return AGAINST;
  const struct pg_place *stored = meaning->place;
  if (stored->size == place->size
      && (need == PG_NEED_PADDING
	    ? stored->has_padding
	    : change->oracle->claims_no_more (place, stored)))
    return covers (stored, place, false) ? FOR : NOTHING;
  return change->oracle->may_overlap ((struct pg_reference){ stored, true },
				      (struct pg_reference){ place, true })
	   ? AGAINST
	   : NOTHING;
}

static enum evidence
weigh (const struct pg_change *change, const struct pg_stmt *stmt,
       const struct pg_place *place, enum pg_need need)
{
  if (!stmt->memory_out && !(stmt->memory_in && need == PG_NEED_READABLE))
    return NOTHING;
  const struct pg_meaning *meaning = pg_meaning_of (change, stmt);
  if (is_about_contents (need))
    return weigh_contents (change, meaning, place, need);
  if (meaning->is_barrier)
    return AGAINST;
  bool for_reading = need == PG_NEED_READABLE;
  if (meaning->kind == PG_STORE && covers (meaning->place, place, for_reading))
    return FOR;
  if (for_reading && meaning->value && meaning->value->operation == PG_LOAD
      && covers (meaning->value->place, place, true))
    return FOR;
  return NOTHING;
}

/* Whether the blocks that the last search passed need no second look.  */

static bool
continues_last_search (const struct pg_history *history,
		       const struct pg_place *place, enum pg_need need)
{
  return history->place && history->need == need
	 && history->place->size == place->size
	 && covers (history->place, place, false);
}

bool
pg_was_accessed (struct pg_proof *proof, const struct pg_place *place,
		 enum pg_need need)
{
  const struct pg_change *change = proof->change;
  const struct pg_function *fn = change->functions[PG_BEFORE];
  struct pg_history *history = &proof->history;
  if (is_about_contents (need)
      || !continues_last_search (history, place, need))
    history->stamp++;
  history->place = NULL;

  pg_numbers pending = { 0 };
  struct pg_position at = proof->entry[PG_BEFORE];
  for (;;)
    {
      const struct pg_block *block = &fn->blocks[at.block];
      enum evidence evidence = NOTHING;
      while (at.index && evidence == NOTHING)
	evidence = weigh (change, &block->stmts[--at.index], place, need);
      if (evidence == AGAINST || at.block == PG_ENTRY_BLOCK)
	return false;
      for (unsigned i = 0; evidence == NOTHING && i < block->n_preds; i++)
	{
	  unsigned source = block->preds[i]->source;
	  if (!pg_is_live (&change->dominators[PG_BEFORE], block->preds[i])
	      || history->block_stamps[source] == history->stamp)
	    continue;
	  history->block_stamps[source] = history->stamp;
	  PG_PUSH (&proof->arena, pending, source);
	}
      if (!pending.length)
	break;
      at.block = pending.at[--pending.length];
      at.index = fn->blocks[at.block].n_stmts;
    }
  history->place = place;
  history->need = need;
  return true;
}
