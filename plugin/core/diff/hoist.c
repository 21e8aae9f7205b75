/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Moves a load of the old code up, where that makes no difference.  What it
   passes then need not be in the region that puts a PHI for it:

     p = PHI <&a, &b>;             p = PHI <&a, &b>;
     if (c) ...            =>      x = *p;
     x = *p;                       if (c) ...  */

#include "core/diff/change.h"

/* Whether each path from the start of block B gets to LOAD, past no loop, call
   or exception.  By block, VISITS is 1 while that is open and 2 if it holds.
 */

static bool
must_reach (const struct pg_change *change, unsigned b,
	    const struct pg_stmt *load, unsigned char *visits)
{
  const struct pg_block *block = &change->functions[PG_BEFORE]->blocks[b];
  if (visits[b])
    return visits[b] == 2;
  visits[b] = 1;
  unsigned i = 0;
  for (; i < block->n_stmts && &block->stmts[i] != load; i++)
    {
      const struct pg_meaning *step = pg_meaning_of (change, &block->stmts[i]);
      if (step->may_throw || step->may_not_return
	  || (step->value && step->value->operation == PG_CALL))
	return false;
    }
  for (unsigned s = 0; i == block->n_stmts && s < block->n_succs; s++)
    if (!must_reach (change, block->succs[s]->target, load, visits))
      return false;
  visits[b] = 2;
  return i < block->n_stmts || block->n_succs;
}

bool
pg_hoist_load (const struct pg_change *change, struct pg_position at,
	       unsigned b)
{
  const struct pg_function *fn = change->functions[PG_BEFORE];
  const struct pg_dominators *dominators = &change->dominators[PG_BEFORE];
  struct pg_block *from = &fn->blocks[at.block], *to = &fn->blocks[b];
  struct pg_stmt *load = &from->stmts[at.index];
  const struct pg_meaning *meaning = pg_meaning_of (change, load);
  const struct pg_position start = { b, 0, false };
  /* Its memory counts as an operand, so no store lies between.  */
  for (unsigned i = 0; i <= load->n_uses; i++)
    {
      const struct pg_name *name
	= &fn->names[i < load->n_uses ? load->uses[i] : load->memory_in];
      if (!name->is_default
	  && !pg_precedes (dominators, name->definition, start))
	return false;
    }
  if (meaning->kind != PG_ASSIGN || meaning->value->operation != PG_LOAD
      || change->new_block_of[load->id] != PG_NONE || from == to
      || !pg_dominates (dominators, b, at.block)
      || !must_reach (change, b, load,
		      PG_NEW (change->arena, unsigned char, fn->n_blocks)))
    return false;

  struct pg_stmt *stmts
    = PG_NEW (change->arena, struct pg_stmt, to->n_stmts + 1);
  stmts[0] = *load;
  memcpy (stmts + 1, to->stmts, to->n_stmts++ * sizeof *load);
  to->stmts = stmts;
  change->old_block_of[load->id] = b;
  memmove (load, load + 1, (--from->n_stmts - at.index) * sizeof *load);
  pg_find_definitions (fn);
  return true;
}
