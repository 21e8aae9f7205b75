/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A pass rewrites a statement by what it knows of the definitions of its
   operands, and may remove, add or sink those.  So each side's paths start
   with a prelude, which runs such definitions again:

     t = a + 1;                prelude:  t = a + 1;
     ...                 =>    old:      x = t + 2;
     x = t + 2;                new:      x = a + 3;

   Memory is defined by the stores that lead to the entry, so these can run
   again too, on some earlier state:

     a = b;                    prelude:  a = b;
     c = a;              =>    old:      c = a;
			       new:      c = b;  */

#include "core/context/past.h"

bool
pg_is_defined_earlier (const struct pg_run *run, enum pg_side side,
		       unsigned name)
{
  struct pg_position at = run->change->functions[side]->names[name].definition;
  return pg_precedes_entry (run, side, at)
	 && pg_region_at (run->change, side, at) != run->region;
}

void
pg_add_to_prelude (struct pg_past *past, enum pg_side side, unsigned name)
{
  struct pg_run *run = past->run;
  struct pg_rerun rerun = { name, .is_shared = pg_is_shared (run, name) };
  /* Both sides take a shared name from the old prelude.  A PHI may have
     another value after a pass that works on conditionals; see
     users_cannot_tell.  */
  bool may_differ = !run->change->is_by_statement
		    && pg_defining_phi (run->change->functions[side], name);
  if (pg_is_defined_earlier (run, side, name)
      && !(rerun.is_shared && (side == PG_AFTER || may_differ))
      && (rerun.value = pg_definition_at_entry (past, side, name)))
    PG_PUSH (&run->arena, past->preludes[side], rerun);
}

static const struct pg_stmt *
first_access_from (const struct pg_block *block, unsigned index)
{
  while (index < block->n_stmts && !block->stmts[index].memory_in)
    index++;
  return index < block->n_stmts ? &block->stmts[index] : NULL;
}

const struct pg_stmt *
pg_first_access (const struct pg_run *run)
{
  struct pg_position at = run->entry[PG_BEFORE];
  const struct pg_block *blocks = run->change->functions[PG_BEFORE]->blocks;
  const struct pg_block *head = &blocks[at.block];
  const struct pg_stmt *found = first_access_from (head, at.index);
  for (unsigned i = 0; !found && i < head->n_succs; i++)
    if (blocks[head->succs[i]->target].n_preds == 1)
      found = first_access_from (&blocks[head->succs[i]->target], 0);
  return found;
}

void
pg_add_stores_to_prelude (struct pg_past *past, unsigned count)
{
  const struct pg_function *before = past->run->change->functions[PG_BEFORE];
  const struct pg_stmt *store
    = before->memory_awaits_renaming ? NULL : pg_first_access (past->run);
  past->stores.length = 0;
  while (store && past->stores.length < count
	 && (store = pg_defining_stmt (before, store->memory_in))
	 && pg_meaning_of (past->run->change, store)->kind == PG_STORE)
    PG_PUSH (&past->run->arena, past->stores, store);
}

/* What runs again did not throw before: only an effect is caught here.  */
static const struct pg_shortcuts did_not_throw = { .cannot_throw = true };

/* Start the trace of SIDE with the memory that the stores leave.  */

static void
run_stores (struct pg_past *past, enum pg_side side)
{
  struct pg_run *run = past->run;
  struct pg_trace *trace = &run->traces[side];
  if (side == PG_BEFORE)
    {
      for (unsigned i = past->stores.length; i-- > 0;)
	pg_run_stmt (run, side, past->stores.at[i], &did_not_throw);
      PG_FOR_EACH (access, trace->accesses)
	access->is_past = true;
      run->entry_state = *pg_settle_memory (run, side);
    }
  trace->state.memory = run->entry_state.memory;
  trace->state.contents = run->entry_state.contents;
}

static void
run_again (struct pg_past *past, enum pg_side side,
	   const struct pg_rerun *rerun)
{
  struct pg_run *run = past->run;
  struct pg_trace *trace = &run->traces[side];
  const struct pg_stmt *stmt
    = pg_defining_stmt (run->change->functions[side], rerun->name);
  unsigned n_kept = trace->hazards.length;
  if (!stmt)
    {
      pg_run_copy (run, side, rerun->name, rerun->value);
      return;
    }
  pg_run_stmt (run, side, stmt, &did_not_throw);
  /* An exception that was raised counts only if no call may have cleared it.
   */
  for (unsigned i = n_kept; side == PG_BEFORE && i < trace->hazards.length;
       i++)
    if (!pg_is_trap (trace->hazards.at[i].kind)
	|| !pg_may_intervene (past, side, stmt, true))
      trace->hazards.at[n_kept++] = trace->hazards.at[i];
  trace->hazards.length = n_kept;
}

void
pg_run_prelude (struct pg_past *past, enum pg_side side)
{
  struct pg_run *run = past->run;
  run_stores (past, side);
  PG_FOR_EACH (rerun, past->preludes[PG_BEFORE])
    if (side == PG_AFTER && rerun->is_shared)
      pg_bind (run, side, rerun->name, *rerun->result);
  pg_spend (&run->budget, past->preludes[side].length);
  PG_FOR_EACH (rerun, past->preludes[side])
    {
      run_again (past, side, rerun);
      rerun->result = run->traces[side].values[rerun->name];
    }
  /* New hazards and accesses are the business of the regions where their
     statements stand.  */
  if (side == PG_AFTER)
    run->traces[side].hazards.length = run->traces[side].accesses.length = 0;
  else
    past->n_accesses = run->traces[side].accesses.length;
}
