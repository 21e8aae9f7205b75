/* SPDX-License-Identifier: GPL-3.0-or-later */
/* In a chain, each block is the only predecessor of the next, and has no
   effects.  One block takes over the tests of others, whose branches are then
   decided.  They need not be neighbours:

     if (x == 1) goto out;           if (x - 1 <= 1) goto out;
     if (y) goto out;         =>     if (y) goto out;
     if (x == 2) goto out;           if (0) goto out;

   All from the first such block to the last must be checked together.  Which
   belong together is guessed from what they test.  */

#include "core/passes/chains.h"

enum
{
  /* So many unchanged blocks are passed in search of a partner.  */
  MAX_GAP = 32,
  /* So many definitions are followed from a test, so many deep.  */
  FUEL = 256,
  DEPTH = 6
};

struct survey
{
  const struct pg_change *change;
  /* By name, the block that was last found to test it, plus one.  */
  unsigned *testers;
  /* What that block loads, if the pass merges loads.  */
  PG_VECTOR (const struct pg_place *) places;
  unsigned tester, fuel;
  bool is_marking, merges_loads;
};

bool
pg_was_decided (const struct pg_change *change, unsigned b)
{
  return pg_is_decided (&change->functions[PG_AFTER]->blocks[b])
	 && !pg_is_decided (&change->functions[PG_BEFORE]->blocks[b]);
}

/* Whether the pass changed what block B tests, or gives to a PHI.  */

static bool
has_new_test (const struct pg_change *change, unsigned b)
{
  const struct pg_block *old = &change->functions[PG_BEFORE]->blocks[b];
  return old->exists && (old->is_conditional || old->n_succs == 1)
	 && (change->cuts[b].has_body || change->cuts[b].edges_changed);
}

/* Mark NAME as tested, or else return whether it is.  */

static bool
visit (struct survey *survey, unsigned name)
{
  if (survey->is_marking)
    survey->testers[name] = survey->tester;
  return !survey->is_marking && survey->testers[name] == survey->tester;
}

static const struct pg_place *
loaded_place (const struct pg_change *change, const struct pg_stmt *stmt)
{
  const struct pg_expr *value
    = stmt->memory_in ? pg_meaning_of (change, stmt)->value : NULL;
  return value ? value->place : NULL;
}

/* The same for the bits that STMT loads.  A merged load overlaps each of those
   that it stands for.  */

static bool
visit_load (struct survey *survey, const struct pg_stmt *stmt)
{
  const struct pg_place *place = loaded_place (survey->change, stmt);
  if (!place)
    return false;
  PG_FOR_EACH (other, survey->places)
    if (!survey->is_marking
	&& place->offset < (*other)->offset + (*other)->size
	&& (*other)->offset < place->offset + place->size
	&& pg_same_expr (place->base, (*other)->base))
      return true;
  if (survey->is_marking)
    PG_PUSH (survey->change->arena, survey->places, place);
  return false;
}

static bool
visit_operands (struct survey *survey, enum pg_side side,
		const struct pg_stmt *stmt, unsigned depth)
{
  if (!stmt || !depth || !survey->fuel)
    return false;
  survey->fuel--;
  if (stmt->memory_in)
    return survey->merges_loads && visit_load (survey, stmt);
  for (unsigned i = 0; i < stmt->n_uses; i++)
    if (visit (survey, stmt->uses[i])
	|| visit_operands (
	  survey, side,
	  pg_defining_stmt (survey->change->functions[side], stmt->uses[i]),
	  depth - 1))
      return true;
  return false;
}

/* Visit what the body of block B computes with, on both sides.  */

static bool
visit_tests (struct survey *survey, unsigned b)
{
  survey->fuel = FUEL;
  for (unsigned side = 0; side < PG_SIDES; side++)
    {
      const struct pg_block *block
	= &survey->change->functions[side]->blocks[b];
      unsigned first = survey->change->cuts[b].from[side];
      for (unsigned i = block->n_stmts; i-- > 0;)
	{
	  if (visit_operands (survey, side, &block->stmts[i], DEPTH))
	    return true;
	  if (i <= first)
	    break;
	}
    }
  return false;
}

/* Mark what block B tests, unless that is done.  */

static void
mark_tests (struct survey *survey, unsigned b)
{
  if (survey->tester == b + 1)
    return;
  survey->tester = b + 1;
  survey->places.length = 0;
  survey->is_marking = true;
  visit_tests (survey, b);
  survey->is_marking = false;
}

/* The block before B in its chain, or PG_NONE.  */

static unsigned
previous_link (const struct pg_change *change, unsigned b)
{
  const struct pg_function *before = change->functions[PG_BEFORE];
  const struct pg_block *block = &before->blocks[b];
  if (block->n_preds != 1
      || !before->blocks[block->preds[0]->source].is_conditional)
    return PG_NONE;
  for (unsigned i = 0; i < block->n_stmts; i++)
    if (block->stmts[i].memory_out)
      return PG_NONE;
  return block->preds[0]->source;
}

/* Whether block B loads through a pointer, which no test is moved over.  */

static bool
may_trap (const struct pg_change *change, unsigned b)
{
  const struct pg_block *block = &change->functions[PG_BEFORE]->blocks[b];
  for (unsigned i = 0; i < block->n_stmts; i++)
    {
      const struct pg_place *place = loaded_place (change, &block->stmts[i]);
      if (place && !place->base_object && !place->is_marked_not_to_trap)
	return true;
    }
  return false;
}

/* The earliest block whose test was merged with that of B, or B.  */

static unsigned
find_head (struct survey *survey, unsigned b)
{
  const struct pg_change *change = survey->change;
  const bool is_decided = pg_was_decided (change, b);
  unsigned head = b, gap = 0;
  /* From GCC 15, a test may join one that is any way up.  */
  bool may_be_far
    = is_decided && (survey->merges_loads || change->cuts[b].body_shrank);
  for (unsigned link = previous_link (change, b), below = b; link != PG_NONE;
       below = link, link = previous_link (change, link))
    {
      may_be_far = may_be_far && !may_trap (change, below);
      if (gap++ >= MAX_GAP && !may_be_far)
	break;
      if (!has_new_test (change, link)
	  || (gap > MAX_GAP && pg_was_decided (change, link)))
	continue;
      mark_tests (survey, b);
      bool is_link_decided = pg_was_decided (change, link);
      /* A test that was implied leaves no trace in the one that remains.  */
      if (!(is_link_decided && gap == 1 && !is_decided)
	  && !visit_tests (survey, link))
	continue;
      head = link;
      if (is_link_decided && !is_decided)
	gap = 0;
    }
  return head;
}

static bool
is_forwarder (const struct pg_block *block)
{
  return !block->n_stmts && !block->n_phis && block->n_succs == 1;
}

/* Whether the edges A and B lead to one block, with the same arguments.  */

static bool
arrive_alike (const struct pg_function *fn, const struct pg_edge *a,
	      const struct pg_edge *b)
{
  const struct pg_block *join = &fn->blocks[a->target];
  for (unsigned p = 0; a->target == b->target && p < join->n_phis; p++)
    if (!fn->names[join->phis[p].result].is_virtual
	&& !pg_same_argument (join->phis[p].arguments[a->index],
			      join->phis[p].arguments[b->index]))
      return false;
  return a->target == b->target;
}

/* Whether a block from HEAD down to B has a way round FORWARDER.  */

static bool
can_bypass (const struct pg_change *change, unsigned head, unsigned b,
	    unsigned forwarder)
{
  const struct pg_function *fn = change->functions[PG_BEFORE];
  const struct pg_edge *onward = fn->blocks[forwarder].succs[0];
  for (unsigned i = 0; i < fn->blocks[b].n_succs; i++)
    {
      const struct pg_edge *edge = fn->blocks[b].succs[i];
      const struct pg_block *next = &fn->blocks[edge->target];
      if (edge->target != forwarder
	  && (arrive_alike (fn, onward, edge)
	      || (is_forwarder (next)
		  && arrive_alike (fn, onward, next->succs[0]))))
	return true;
    }
  return b != head
	 && can_bypass (change, head, previous_link (change, b), forwarder);
}

/* Take in the blocks from HEAD down to LAST.  Two exits may meet only beyond
   an empty block.  To take one that many chains share would join them all.  */

static void
take_chain (const struct pg_change *change, struct pg_attribution *attribution,
	    unsigned head, unsigned last)
{
  const struct pg_block *blocks = change->functions[PG_BEFORE]->blocks;
  unsigned seen = PG_NONE;
  for (unsigned b = last;; b = previous_link (change, b))
    {
      for (unsigned i = 0; i < blocks[b].n_succs; i++)
	{
	  unsigned next = blocks[b].succs[i]->target;
	  if (next == seen || !is_forwarder (&blocks[next]))
	    continue;
	  seen = next;
	  if (blocks[next].n_preds == 1
	      || can_bypass (change, head, last, next))
	    pg_take_whole (change, attribution, next);
	}
      if (b == head)
	break;
      pg_take_whole (change, attribution, b);
    }
  pg_extend (change, attribution,
	     (struct pg_extension){ head, .reaches_end = true });
}

static bool
has_new_load (const struct pg_change *change)
{
  const struct pg_function *after = change->functions[PG_AFTER];
  for (unsigned b = 0; b < after->n_blocks; b++)
    for (unsigned i = change->cuts[b].from[PG_AFTER];
	 i < change->cuts[b].to[PG_AFTER]; i++)
      if (after->blocks[b].stmts[i].memory_in
	  && after->blocks[b].stmts[i].former_id == PG_NONE)
	return true;
  return false;
}

void
pg_join_chains (const struct pg_change *change,
		struct pg_attribution *attribution)
{
  const struct pg_function *before = change->functions[PG_BEFORE];
  struct survey survey
    = { change, PG_NEW (change->arena, unsigned, before->n_names),
	.merges_loads = has_new_load (change) };
  for (unsigned b = 0; b < before->n_blocks; b++)
    if (has_new_test (change, b))
      {
	unsigned head = find_head (&survey, b);
	if (head != b)
	  take_chain (change, attribution, head, b);
	/* The test that remains may be spelt as it was.  */
	const struct pg_block *new = &change->functions[PG_AFTER]->blocks[b];
	if (!pg_was_decided (change, b))
	  continue;
	unsigned next = new->succs[new->succs[0]->is_dead]->target;
	bool is_head_decided = pg_was_decided (change, head);
	mark_tests (&survey, b);
	bool is_next_in_chain = before->blocks[next].is_conditional
				&& previous_link (change, next) == b;
	bool is_next_alike = is_next_in_chain && !has_new_test (change, next)
			     && visit_tests (&survey, next);
	if (is_next_in_chain && (is_head_decided || is_next_alike))
	  take_chain (change, attribution, b, next);
	unsigned previous = previous_link (change, head);
	if (is_head_decided && previous != PG_NONE
	    && !has_new_test (change, next)
	    && (!is_next_alike || visit_tests (&survey, previous)))
	  take_chain (change, attribution, previous, head);
      }
}
