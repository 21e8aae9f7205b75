/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A branch, and a switch that the pass changed, choose by their conditions.
   For any other statement, one unknown chooses for both sides.  */

#include "core/execution/values.h"

bool
pg_has_changed_switch (const struct pg_change *change, enum pg_side side,
		       unsigned b)
{
  const struct pg_block *block = &change->functions[side]->blocks[b];
  return block->is_switch && pg_is_changed (change, b, pg_last_stmt (block))
	 && pg_outline_of (change, pg_last_stmt (block));
}

/* The tree is balanced, since a deep term is not tried bit by bit.  */

struct pg_term *
pg_none_of (struct pg_run *run, const struct pg_way *ways, unsigned count)
{
  if (count <= 1)
    return count ? pg_not (ways->condition) : pg_truth (&run->terms, true);
  struct pg_term *low = pg_none_of (run, ways, count / 2);
  return pg_and (low, pg_none_of (run, ways + count / 2, count - count / 2));
}

/* Add to WAYS that EDGE is taken for an INDEX in each gap that the cases of
   OUTLINE leave: one below each, and one above the last.  */

static void
add_gaps (struct pg_scope *scope, const struct pg_outline *outline,
	  struct pg_term *index, const struct pg_edge *edge, pg_ways *ways)
{
  struct pg_run *run = scope->run;
  bool is_signed = outline->operands.at[0]->type->is_signed;
  struct pg_term *is_above = pg_truth (&run->terms, true), *next = NULL;
  PG_FOR_EACH (label, outline->cases)
    {
      struct pg_term *low = pg_evaluate (scope, label->low),
		     *high = pg_evaluate (scope, label->high);
      struct pg_term *is_in_gap
	= low == next ? pg_truth (&run->terms, false)
		      : pg_and (is_above, pg_less (index, low, is_signed));
      PG_PUSH (&run->arena, *ways, (struct pg_way){ edge, is_in_gap });
      is_above = pg_less (high, index, is_signed);
      next = pg_add (high, pg_like (index, 1));
    }
  PG_PUSH (&run->arena, *ways, (struct pg_way){ edge, is_above });
}

pg_ways
pg_list_cases (struct pg_run *run, enum pg_side side, unsigned b,
	       struct pg_term *index)
{
  const struct pg_function *fn = run->change->functions[side];
  const struct pg_outline *outline
    = pg_outline_of (run->change, pg_last_stmt (&fn->blocks[b]));
  struct pg_scope scope = { run, .side = side };
  pg_ways ways = { 0 };
  PG_FOR_EACH (label, outline->cases)
    {
      struct pg_term *low = pg_evaluate (&scope, label->low),
		     *high = pg_evaluate (&scope, label->high);
      /* GCC spells the test of a range so.  */
      struct pg_term *matches
	= low == high
	    ? pg_eq (index, low)
	    : pg_at_most (pg_sub (index, low), pg_sub (high, low), false);
      PG_PUSH (
	&run->arena, ways,
	(struct pg_way){ pg_find_edge (fn, b, label->target), matches });
    }
  struct pg_way other
    = { .edge = pg_find_edge (fn, b, outline->default_target) };
  if (run->change->functions[PG_AFTER]->blocks[b].is_switch
      || run->change->is_by_statement)
    {
      other.condition = pg_none_of (run, ways.at, ways.length);
      PG_PUSH (&run->arena, ways, other);
    }
  else
    add_gaps (&scope, outline, index, other.edge, &ways);
  return ways;
}

static pg_ways
ways_of_switch (struct pg_run *run, enum pg_side side, unsigned b)
{
  const struct pg_stmt *stmt
    = pg_last_stmt (&run->change->functions[side]->blocks[b]);
  struct pg_scope scope = { run, side, stmt, .is_on_path = true };
  struct pg_term *index
    = pg_evaluate (&scope, pg_outline_of (run->change, stmt)->operands.at[0]);
  pg_note_deciding_uses (&scope);
  struct pg_switch *last = &run->switches[side];
  if (last->stmt != stmt || last->index != index)
    *last
      = (struct pg_switch){ stmt, index, pg_list_cases (run, side, b, index) };

  /* The ways exclude one another, and the old code's is likely to be one.  */
  pg_ways ways = last->ways;
  for (unsigned n = 0; side == PG_AFTER && n < ways.length; n++)
    {
      struct pg_way *way = &ways.at[(run->old_way + n) % ways.length];
      if (pg_is (pg_recall (run, way->condition), 1))
	return (pg_ways){ way, 1, 1 };
    }
  return ways;
}

/* Whether block B has the same edges on both sides, and no branch.  */

static bool
has_opaque_choice (const struct pg_change *change, unsigned b)
{
  const struct pg_block *old = &change->functions[PG_BEFORE]->blocks[b];
  const struct pg_block *new = &change->functions[PG_AFTER]->blocks[b];
  if (old->is_conditional || new->is_conditional
      || old->n_succs != new->n_succs)
    return false;
  for (unsigned i = 0; i < old->n_succs; i++)
    {
      const struct pg_edge *edge
	= pg_find_edge (change->functions[PG_AFTER], b, old->succs[i]->target);
      if (!edge || edge->kind != old->succs[i]->kind)
	return false;
    }
  return true;
}

static bool
has_edges (const struct pg_block *block, enum pg_edge_kind one,
	   enum pg_edge_kind other)
{
  return block->n_succs == 2
	 && (1U << block->succs[0]->kind | 1U << block->succs[1]->kind)
	      == (1U << one | 1U << other);
}

/* The ways out of the asm goto that ends BLOCK, or 0.  */

static uint32_t
labels_of (const struct pg_block *block)
{
  uint32_t labels = 0;
  for (unsigned i = 0; i < block->n_succs; i++)
    labels |= block->succs[i]->labels;
  return labels;
}

/* Whether the last statement of BLOCK, on SIDE, throws or jumps.  */

static struct pg_term *
throws (struct pg_run *run, enum pg_side side, const struct pg_block *block)
{
  const struct pg_trace *trace = &run->traces[side];
  const struct pg_event *latest
    = trace->events.length ? &trace->events.at[trace->events.length - 1]
			   : NULL;
  unsigned key = latest && latest->stmt == pg_last_stmt (block)
		   ? latest->key
		   : pg_last_stmt (block)->id;
  /* The pass may have found that what it changed cannot throw.  */
  return pg_symbol (&run->terms, PG_SYMBOL_THROWS, key, 1,
		    run->change->new_block_of[key] == PG_NONE ? PG_APPROXIMATE
							      : 0,
		    NULL, NULL);
}

/* When EDGE is taken, or null if that is not modelled.  */

static struct pg_term *
condition_of (struct pg_run *run, enum pg_side side,
	      const struct pg_edge *edge, struct pg_term *branch)
{
  const struct pg_change *change = run->change;
  const struct pg_block *block
    = &change->functions[side]->blocks[edge->source];
  if (branch)
    return !has_edges (block, PG_EDGE_TRUE, PG_EDGE_FALSE) ? NULL
	   : edge->kind == PG_EDGE_TRUE			   ? branch
							   : pg_not (branch);
  if (block->n_stmts
      && (has_edges (block, PG_EDGE_PLAIN, PG_EDGE_EH)
	  || has_edges (block, PG_EDGE_PLAIN, PG_EDGE_ABNORMAL)))
    return edge->kind == PG_EDGE_PLAIN ? pg_not (throws (run, side, block))
				       : throws (run, side, block);
  if (block->n_succs == 1
      && (edge->kind == PG_EDGE_PLAIN
	  || (side == PG_BEFORE
	      && !change->functions[PG_AFTER]->blocks[edge->source].exists)))
    return pg_truth (&run->terms, true);
  if (!(edge->labels
	  ? labels_of (block)
	      == labels_of (&change->functions[!side]->blocks[edge->source])
	  : has_opaque_choice (change, edge->source)))
    return NULL;
  /* A switch's edge tells something about its index, which this leaves out. */
  struct pg_term *choice
    = pg_symbol (&run->terms, PG_SYMBOL_SUCCESSOR, edge->source, 32,
		 block->is_switch ? PG_APPROXIMATE : 0, NULL, NULL);
  if (edge->labels)
    return pg_extract (
      pg_binary (PG_T_LSHR, pg_like (choice, edge->labels), choice), 0, 1);
  return block->n_succs == 1 ? pg_truth (&run->terms, true)
			     : pg_eq (choice, pg_like (choice, edge->target));
}

pg_ways
pg_find_ways (struct pg_run *run, enum pg_side side, unsigned b,
	      struct pg_term *branch)
{
  const struct pg_block *block = &run->change->functions[side]->blocks[b];
  pg_ways ways = { 0 };
  if (pg_has_changed_switch (run->change, side, b))
    ways = ways_of_switch (run, side, b);
  else
    for (unsigned i = 0; i < block->n_succs; i++)
      PG_PUSH (
	&run->arena, ways,
	(struct pg_way){ block->succs[i],
			 condition_of (run, side, block->succs[i], branch) });
  PG_FOR_EACH (way, ways)
    if (!way->edge || !way->condition)
      ways.length = 0;
  return ways;
}
