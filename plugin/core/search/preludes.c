/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Picks the definitions to run again at the entry: those of the operands of
   the changed statements, back to names that both sides use.  */

#include "core/search/search.h"

enum
{
  /* How far definitions are followed that one side has, or that both have.  */
  MAX_DEPTH = 512,
  MAX_SHARED_DEPTH = 5,
  MAX_KEPT_DEPTH = 2,
  MAX_INCREMENTS = 64,
  MAX_ADDRESS_DEPTH = 4
};

struct planner
{
  struct pg_run *run;
  struct pg_past *past;
  struct pg_search *search;
  /* On each side, whether the changed statements load.  */
  bool reads_memory[PG_SIDES];
  /* The shared names that the new code uses.  */
  pg_numbers kept;
};

/* Return whether NAME is met for the first time on SIDE.  */

static bool
meet (struct pg_search *search, enum pg_side side, unsigned name)
{
  bool is_first = search->prelude_stamps[side][name] != search->prelude_stamp;
  search->prelude_stamps[side][name] = search->prelude_stamp;
  return is_first;
}

static bool
is_used_by_new_code (const struct pg_search *search, unsigned name)
{
  return search->prelude_stamps[PG_AFTER][name] == search->prelude_stamp;
}

/* Whether STMT computes from nothing but a name that the old prelude has met,
   which may then cancel:

     q = p + i;
     n = (long) q - (long) p;          =>          n = i;  */

static bool
uses_only_old_operand (const struct planner *planner,
		       const struct pg_stmt *stmt)
{
  const struct pg_search *search = planner->search;
  return stmt->n_uses == 1 && !stmt->memory_in
	 && search->prelude_stamps[PG_BEFORE][stmt->uses[0]]
	      == search->prelude_stamp;
}

/* The statement that defines NAME on SIDE before the entry, if it only
   computes a value; else null.  */

static const struct pg_stmt *
earlier_definition (const struct pg_run *run, enum pg_side side, unsigned name)
{
  const struct pg_stmt *stmt
    = pg_defining_stmt (run->change->functions[side], name);
  return stmt && !stmt->memory_out && pg_is_defined_earlier (run, side, name)
	     && pg_meaning_of (run->change, stmt)->kind == PG_ASSIGN
	   ? stmt
	   : NULL;
}

/* The first of a chain such as q = p + 1; r = q + 1; that ends in STMT.  It
   counts as one step, since forwprop folds it however long it is.  */

static const struct pg_stmt *
skip_increments (const struct planner *planner, const struct pg_stmt *stmt)
{
  for (unsigned i = 0; i < MAX_INCREMENTS; i++)
    {
      const struct pg_stmt *def
	= stmt->n_uses == 1
	      && pg_start_of (
		pg_meaning_of (planner->run->change, stmt)->value)
	      && !is_used_by_new_code (planner->search, stmt->uses[0])
	    ? earlier_definition (planner->run, PG_BEFORE, stmt->uses[0])
	    : NULL;
      if (!def
	  || !pg_start_of (pg_meaning_of (planner->run->change, def)->value))
	break;
      stmt = def;
    }
  return stmt;
}

/* Whether STMT computes, in at most DEPTH steps, from what the new code uses.
   Memory counts if the other side reads it, and constants unless the new code
   uses the result itself, which IS_KEPT.  */

static bool
leads_to_new_code (const struct planner *planner, const struct pg_stmt *stmt,
		   unsigned depth, bool is_kept)
{
  if (!is_kept && uses_only_old_operand (planner, stmt))
    return true;
  if (!is_kept)
    stmt = skip_increments (planner, stmt);
  /* A load that became a PHI may stand in for another.  */
  if (stmt->memory_in && is_kept
      && pg_defining_phi (planner->run->change->functions[PG_AFTER],
			  stmt->defs[0]))
    return true;
  if (stmt->memory_in)
    return is_kept ? planner->reads_memory[PG_BEFORE]
		       && !planner->reads_memory[PG_AFTER]
		   : planner->reads_memory[PG_AFTER];
  for (unsigned i = 0; i < stmt->n_uses; i++)
    {
      if (is_used_by_new_code (planner->search, stmt->uses[i]))
	return true;
      const struct pg_stmt *def
	= depth > 1
	    ? earlier_definition (planner->run, PG_BEFORE, stmt->uses[i])
	    : NULL;
      if (def && leads_to_new_code (planner, def, depth - 1, is_kept))
	return true;
    }
  return !stmt->n_uses && !is_kept;
}

static void
plan_name (struct planner *planner, enum pg_side side, unsigned name,
	   unsigned depth)
{
  struct pg_run *run = planner->run;
  if (!name || !depth || !meet (planner->search, side, name))
    return;
  bool is_shared = pg_is_shared (run, name);
  bool is_kept = is_shared && is_used_by_new_code (planner->search, name);
  if (is_kept && side == PG_AFTER)
    {
      PG_PUSH (&run->arena, planner->kept, name);
      return;
    }
  const struct pg_stmt *stmt = earlier_definition (run, side, name);
  if (!pg_is_defined_earlier (run, side, name)
      || (is_shared
	  && (stmt ? !leads_to_new_code (
		planner, stmt, is_kept ? MAX_KEPT_DEPTH : MAX_SHARED_DEPTH,
		is_kept)
		   : is_kept || !run->change->is_by_statement)))
    return;
  const struct pg_expr *value
    = pg_definition_at_entry (planner->past, side, name);
  if (!value)
    return;
  if (!stmt && value->operation == PG_NAME)
    plan_name (planner, side, value->number, depth - 1);
  planner->reads_memory[side] |= side == PG_AFTER && stmt && stmt->memory_in;
  for (unsigned i = 0; stmt && i < stmt->n_uses; i++)
    plan_name (planner, side, stmt->uses[i], depth - 1);
  pg_add_to_prelude (planner->past, side, name);
}

static void
plan_stmts (struct planner *planner, enum pg_side side, unsigned b,
	    unsigned from, unsigned to)
{
  const struct pg_change *change = planner->run->change;
  /* Statements that other paths now lead to are new on those.  */
  bool is_merged = side == PG_AFTER && change->cuts[b].joins_top
		   && change->functions[PG_AFTER]->blocks[b].n_preds
			> change->functions[PG_BEFORE]->blocks[b].n_preds;
  for (unsigned i = from; i < to; i++)
    {
      const struct pg_stmt *stmt
	= &change->functions[side]->blocks[b].stmts[i];
      if (!pg_is_changed (change, b, stmt) && !is_merged)
	continue;
      planner->reads_memory[side] |= stmt->memory_in && !stmt->memory_out;
      for (unsigned u = 0; u < stmt->n_uses; u++)
	plan_name (planner, side, stmt->uses[u], MAX_DEPTH);
    }
}

/* Plan the arguments on the edges out of block B that are not the same on both
   sides.  */

static void
plan_arguments (struct planner *planner, enum pg_side side, unsigned b)
{
  const struct pg_change *change = planner->run->change;
  const struct pg_function *fn = change->functions[side],
			   *other = change->functions[!side];
  for (unsigned s = 0; s < fn->blocks[b].n_succs; s++)
    {
      const struct pg_edge *edge = fn->blocks[b].succs[s];
      const struct pg_edge *twin = pg_find_edge (other, b, edge->target);
      const struct pg_block *join = &fn->blocks[edge->target];
      for (unsigned p = 0; p < join->n_phis; p++)
	{
	  const struct pg_phi *phi = &join->phis[p];
	  const struct pg_phi *same = pg_defining_phi (other, phi->result);
	  struct pg_argument argument = phi->arguments[edge->index];
	  if (!fn->names[phi->result].is_virtual
	      && !(
		twin && same && twin->index < same->n_arguments
		&& pg_same_argument (argument, same->arguments[twin->index])))
	    plan_name (planner, side, argument.name, MAX_DEPTH);
	}
    }
}

/* Plan the old definitions of the names that were sunk into block B.  */

static void
plan_sunk (struct planner *planner, unsigned b, unsigned from, unsigned to)
{
  const struct pg_change *change = planner->run->change;
  const struct pg_stmt *stmts = change->functions[PG_AFTER]->blocks[b].stmts;
  for (unsigned i = from; i < to; i++)
    if (pg_is_sunk (change, &stmts[i]))
      plan_name (planner, PG_BEFORE, stmts[i].defs[0], MAX_DEPTH);
}

static void
plan_block (struct planner *planner, enum pg_side side, unsigned b)
{
  const struct pg_run *run = planner->run;
  const struct pg_cuts *cuts = &run->change->cuts[b];
  const struct pg_stretch *stretch
    = run->change->regions.at[run->region].stretch;
  const unsigned *from = stretch ? stretch->from : cuts->from;
  const unsigned *to = stretch ? stretch->to : cuts->to;
  if (!stretch && cuts->top_region == run->region)
    {
      plan_stmts (planner, side, b, 0, cuts->top_length[side]);
      if (side == PG_BEFORE)
	plan_sunk (planner, b, 0, cuts->top_length[PG_AFTER]);
    }
  if (!stretch && cuts->body_region != run->region)
    return;
  plan_stmts (planner, side, b, from[side], to[side]);
  if (side == PG_BEFORE)
    plan_sunk (planner, b, from[PG_AFTER], to[PG_AFTER]);
  if (!stretch && cuts->reaches_end)
    plan_arguments (planner, side, b);
}

/* Plan the definition of the old NAME, if it computes an address or, where
   WANTS_LOAD, loads; and those of the addresses that it uses.  */

static void
plan_address (struct planner *planner, unsigned name, bool wants_load,
	      unsigned depth)
{
  const struct pg_run *run = planner->run;
  const struct pg_stmt *stmt
    = name && depth ? earlier_definition (run, PG_BEFORE, name) : NULL;
  if (!stmt
      || !(stmt->memory_in
	     ? wants_load
	     : pg_facts_of (run->change, PG_BEFORE, name)->type->is_pointer)
      || !meet (planner->search, PG_BEFORE, name))
    return;
  for (unsigned i = 0; i < stmt->n_uses; i++)
    plan_address (planner, stmt->uses[i], false, depth - 1);
  pg_add_to_prelude (planner->past, PG_BEFORE, name);
}

/* Whether the pass removed a statement that may throw from the region.  */

static bool
loses_throwing_stmt (const struct pg_run *run)
{
  const struct pg_change *change = run->change;
  PG_FOR_EACH (b, change->regions.at[run->region].blocks)
    {
      const struct pg_block *block = &change->functions[PG_BEFORE]->blocks[*b];
      for (unsigned i = 0;
	   change->cuts[*b].top_region == run->region && i < block->n_stmts;
	   i++)
	if (block->stmts[i].memory_in
	    && pg_is_changed (change, *b, &block->stmts[i])
	    && pg_meaning_of (change, &block->stmts[i])->may_throw)
	  return true;
    }
  return false;
}

/* A load through a PHI of the block JOIN cannot throw if the branch that picks
   its address has read all the choices, as that of std::max has:

     if (*a < *b) ...
     p = PHI <a, b>;
     x = *p;

   Such loads also show that A and B may be added to, ahead of an access that
   may throw.  Plan them, and the addresses.  */

static void
plan_compared_loads (struct planner *planner, unsigned join)
{
  const struct pg_change *change = planner->run->change;
  const struct pg_block *blocks = change->functions[PG_BEFORE]->blocks;
  for (unsigned p = 0; p < blocks[join].n_phis; p++)
    for (unsigned i = 0; i < blocks[join].phis[p].n_arguments; i++)
      plan_address (planner, blocks[join].phis[p].arguments[i].name, false,
		    MAX_ADDRESS_DEPTH);
  unsigned head = change->dominators[PG_BEFORE].immediate[join];
  if (head == PG_NONE || !blocks[head].is_conditional)
    return;
  const struct pg_stmt *branch = pg_last_stmt (&blocks[head]);
  for (unsigned i = 0; i < branch->n_uses; i++)
    plan_address (planner, branch->uses[i], true, MAX_ADDRESS_DEPTH + 1);
}

void
pg_plan_preludes (struct pg_proof *proof)
{
  struct pg_run *run = proof->run;
  struct planner planner
    = { run, &proof->past, .search = proof->strategy->data };
  planner.search->prelude_stamp++;
  if (loses_throwing_stmt (run))
    PG_FOR_EACH (b, run->change->regions.at[run->region].blocks)
      if (run->change->cuts[*b].top_region == run->region)
	plan_compared_loads (&planner, *b);
  /* What the new code uses is where the old definitions stop.  */
  for (unsigned side = PG_SIDES; side-- > 0;)
    {
      PG_FOR_EACH (b, run->change->regions.at[run->region].blocks)
	plan_block (&planner, side, *b);
      if (run->entry_edge)
	plan_arguments (&planner, side, run->entry_edge->source);
    }
  PG_FOR_EACH (name, planner.kept)
    plan_name (&planner, PG_BEFORE, *name, MAX_DEPTH);
}
