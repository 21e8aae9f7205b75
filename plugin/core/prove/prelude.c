/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A pass rewrites a statement by what it knows of the definitions of its
   operands, and may remove, add or sink those.  So each side's paths start
   with a prelude, which runs such definitions again:

     t = a + 1;                prelude:  t = a + 1;
     ...                 =>    old:      x = t + 2;
     x = t + 2;                new:      x = a + 3;

   In SSA form, a definition that dominates the entry would give the same value
   there and be as well defined, if nothing was stored since that it could see.
   Which definitions are chosen decides only what can be proved.  */

#include "core/prove/prelude.h"

#include "core/prove/evaluate.h"
#include "core/prove/execute.h"
#include "core/prove/history.h"

enum
{
  /* How far definitions are followed that one side has, or that both have.  */
  MAX_DEPTH = 512,
  MAX_SHARED_DEPTH = 5,
  MAX_KEPT_DEPTH = 2,
  MAX_COPIES = 64,
  MAX_DEAD_STORES = 256
};

struct planner
{
  struct pg_proof *proof;
  /* On each side, whether the changed statements load.  */
  bool reads_memory[PG_SIDES];
  /* The shared names that the new code uses.  */
  pg_numbers kept;
};

/* Return whether NAME is met for the first time on SIDE.  */

static bool
meet (struct pg_proof *proof, enum pg_side side, unsigned name)
{
  bool is_first = proof->prelude_stamps[side][name] != proof->prelude_stamp;
  proof->prelude_stamps[side][name] = proof->prelude_stamp;
  return is_first;
}

static bool
is_used_by_new_code (const struct pg_proof *proof, unsigned name)
{
  return proof->prelude_stamps[PG_AFTER][name] == proof->prelude_stamp;
}

static bool
is_defined_earlier (const struct pg_proof *proof, enum pg_side side,
		    unsigned name)
{
  struct pg_position at
    = proof->change->functions[side]->names[name].definition;
  return at.block != PG_NONE && pg_precedes_entry (proof, side, at)
	 && pg_region_at (proof->change, side, at) != proof->region;
}

/* The statement that defines NAME on SIDE before the entry, if it only
   computes a value; else null.  */

static const struct pg_stmt *
earlier_definition (const struct pg_proof *proof, enum pg_side side,
		    unsigned name)
{
  const struct pg_stmt *stmt
    = pg_defining_stmt (proof->change->functions[side], name);
  if (!stmt || stmt->memory_out || !is_defined_earlier (proof, side, name))
    return NULL;
  const struct pg_meaning *meaning = pg_meaning_of (proof->change, stmt);
  return meaning->kind == PG_ASSIGN && !meaning->may_throw ? stmt : NULL;
}

/* The walk over the new code does not meet the dead stores, which count as put
   back.  Return whether the new STMT could see one.  */

static bool
may_see_dead_store (const struct pg_change *change, const struct pg_stmt *stmt)
{
  if (change->dead_places.length > MAX_DEAD_STORES)
    return true;
  PG_FOR_EACH (place, change->dead_places)
    if (change->oracle->may_read (stmt, *place, false))
      return true;
  return false;
}

static bool
rounds_anywhere (const struct pg_expr *expr)
{
  for (unsigned i = 0; i < expr->n_operands; i++)
    if (rounds_anywhere (expr->operands[i]))
      return true;
  return pg_depends_on_rounding (expr);
}

/* Whether STMT would give the same value at the entry.  */

static bool
can_run_again (struct pg_proof *proof, enum pg_side side,
	       const struct pg_stmt *stmt)
{
  const struct pg_change *change = proof->change;
  const struct pg_expr *value = pg_meaning_of (change, stmt)->value;
  if (rounds_anywhere (value)
      && (side == PG_AFTER
	  || pg_may_call_since (
	    proof, change->functions[side]->names[stmt->defs[0]].definition)))
    return false;
  if (side == PG_AFTER && stmt->memory_in && may_see_dead_store (change, stmt))
    return false;
  return (!stmt->memory_in && value->operation != PG_CALL)
	 || !pg_may_write_since (proof, side, stmt);
}

/* Whether the old EDGE is never taken, given that all regions are right: the
   two sides are in step at its source, and the new code does not take it.  */

static bool
is_never_taken (const struct pg_change *change, const struct pg_edge *edge)
{
  const struct pg_function *after = change->functions[PG_AFTER];
  const struct pg_edge *twin
    = pg_find_edge (after, edge->source, edge->target);
  if (!pg_is_live (&change->dominators[PG_BEFORE], edge))
    return true;
  if (!twin || pg_is_live (&change->dominators[PG_AFTER], twin))
    return false;
  unsigned region = pg_region_of_edge (change, edge);
  return region == PG_NONE
	 || (change->regions.at[region].blocks.length == 1
	     && !change->cuts[edge->source].has_top);
}

static const struct pg_expr *sole_argument (struct pg_proof *proof,
					    unsigned name, unsigned *fuel);

/* What the old name in EXPR is a copy of, going by the code that is gone.  */

static const struct pg_expr *
look_through_copies (struct pg_proof *proof, const struct pg_expr *expr,
		     unsigned *fuel)
{
  const struct pg_change *change = proof->change;
  const struct pg_function *before = change->functions[PG_BEFORE];
  while (expr->operation == PG_NAME && *fuel
	 && !pg_is_defined (change->functions[PG_AFTER], expr->number))
    {
      --*fuel;
      const struct pg_stmt *stmt = pg_defining_stmt (before, expr->number);
      const struct pg_expr *source
	= stmt ? pg_meaning_of (change, stmt)->value
	  : pg_defining_phi (before, expr->number)
	    ? sole_argument (proof, expr->number, fuel)
	    : NULL;
      if (!source
	  || (stmt && source->operation != PG_NAME
	      && !pg_is_invariant (source)))
	break;
      expr = source;
    }
  return expr;
}

/* The one value that the old PHI of NAME chooses among, or null.  */

static const struct pg_expr *
sole_argument (struct pg_proof *proof, unsigned name, unsigned *fuel)
{
  const struct pg_change *change = proof->change;
  const struct pg_function *before = change->functions[PG_BEFORE];
  const struct pg_phi *phi = pg_defining_phi (before, name);
  unsigned join = before->names[name].definition.block;
  const struct pg_expr *sole = NULL;
  for (unsigned i = 0; i < phi->n_arguments; i++)
    {
      struct pg_argument argument = phi->arguments[i];
      if (argument.name == name
	  || is_never_taken (change, before->blocks[join].preds[i]))
	continue;
      struct pg_expr *named = PG_NEW (&proof->arena, struct pg_expr, 1);
      *named = (struct pg_expr){ PG_NAME,
				 pg_facts_of (change, PG_BEFORE, name)->type,
				 .number = argument.name };
      const struct pg_expr *value
	= argument.name ? look_through_copies (proof, named, fuel)
			: change->oracle->constant (change->oracle->data,
						    argument.constant);
      if (!value || (sole && !pg_same_expr (sole, value)))
	return NULL;
      sole = value;
    }
  /* Another PHI of the block would stand for an earlier round.  */
  return sole && sole->operation == PG_NAME
	     && before->names[sole->number].definition.block == join
	   ? NULL
	   : sole;
}

/* Whether STMT computes, in at most DEPTH steps, from what the new code uses.
   Memory counts if the other side reads it, and constants unless the new code
   uses the result itself, which IS_KEPT.  */

static bool
leads_to_new_code (const struct planner *planner, const struct pg_stmt *stmt,
		   unsigned depth, bool is_kept)
{
  if (stmt->memory_in)
    return is_kept ? planner->reads_memory[PG_BEFORE]
		       && !planner->reads_memory[PG_AFTER]
		   : planner->reads_memory[PG_AFTER];
  for (unsigned i = 0; i < stmt->n_uses; i++)
    {
      if (is_used_by_new_code (planner->proof, stmt->uses[i]))
	return true;
      const struct pg_stmt *def
	= depth > 1
	    ? earlier_definition (planner->proof, PG_BEFORE, stmt->uses[i])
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
  struct pg_proof *proof = planner->proof;
  if (!name || !depth || !meet (proof, side, name))
    return;
  struct pg_rerun rerun = { name, .is_shared = pg_is_shared (proof, name) };
  bool is_kept = rerun.is_shared && is_used_by_new_code (proof, name);
  if (is_kept && side == PG_AFTER)
    {
      PG_PUSH (&proof->arena, planner->kept, name);
      return;
    }
  if (side == PG_BEFORE && !rerun.is_shared
      && pg_defining_phi (proof->change->functions[side], name)
      && is_defined_earlier (proof, side, name))
    {
      unsigned fuel = MAX_COPIES
		      + pg_defining_phi (proof->change->functions[side], name)
			  ->n_arguments;
      rerun.value = sole_argument (proof, name, &fuel);
      if (!rerun.value)
	return;
      if (rerun.value->operation == PG_NAME)
	plan_name (planner, side, rerun.value->number, depth - 1);
    }
  else
    {
      const struct pg_stmt *stmt = earlier_definition (proof, side, name);
      if (!stmt
	  || (rerun.is_shared
	      && !leads_to_new_code (
		planner, stmt, is_kept ? MAX_KEPT_DEPTH : MAX_SHARED_DEPTH,
		is_kept))
	  || !can_run_again (proof, side, stmt))
	return;
      planner->reads_memory[side] |= side == PG_AFTER && stmt->memory_in;
      for (unsigned i = 0; i < stmt->n_uses; i++)
	plan_name (planner, side, stmt->uses[i], depth - 1);
    }
  PG_PUSH (&proof->arena, proof->preludes[side], rerun);
}

static void
plan_stmts (struct planner *planner, enum pg_side side, unsigned b,
	    unsigned from, unsigned to)
{
  const struct pg_change *change = planner->proof->change;
  for (unsigned i = from; i < to; i++)
    {
      const struct pg_stmt *stmt
	= &change->functions[side]->blocks[b].stmts[i];
      if (!pg_is_changed (change, b, stmt))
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
  const struct pg_change *change = planner->proof->change;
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
  const struct pg_change *change = planner->proof->change;
  const struct pg_stmt *stmts = change->functions[PG_AFTER]->blocks[b].stmts;
  for (unsigned i = from; i < to; i++)
    if (pg_is_sunk (change, &stmts[i]))
      plan_name (planner, PG_BEFORE, stmts[i].defs[0], MAX_DEPTH);
}

static void
plan_block (struct planner *planner, enum pg_side side, unsigned b)
{
  const struct pg_proof *proof = planner->proof;
  const struct pg_cuts *cuts = &proof->change->cuts[b];
  const struct pg_stretch *stretch
    = proof->change->regions.at[proof->region].stretch;
  const unsigned *from = stretch ? stretch->from : cuts->from;
  const unsigned *to = stretch ? stretch->to : cuts->to;
  if (!stretch && cuts->top_region == proof->region && side == PG_AFTER)
    plan_stmts (planner, side, b, 0, cuts->top_length);
  else if (!stretch && cuts->top_region == proof->region)
    plan_sunk (planner, b, 0, cuts->top_length);
  if (!stretch && cuts->body_region != proof->region)
    return;
  plan_stmts (planner, side, b, from[side], to[side]);
  if (side == PG_BEFORE)
    plan_sunk (planner, b, from[PG_AFTER], to[PG_AFTER]);
  if (!stretch && cuts->reaches_end)
    plan_arguments (planner, side, b);
}

void
pg_plan_preludes (struct pg_proof *proof)
{
  struct planner planner = { .proof = proof };
  proof->prelude_stamp++;
  /* What the new code uses is where the old definitions stop.  */
  for (unsigned side = PG_SIDES; side-- > 0;)
    {
      proof->preludes[side].length = 0;
      PG_FOR_EACH (b, proof->change->regions.at[proof->region].blocks)
	plan_block (&planner, side, *b);
      if (proof->entry_edge)
	plan_arguments (&planner, side, proof->entry_edge->source);
    }
  PG_FOR_EACH (name, planner.kept)
    plan_name (&planner, PG_BEFORE, *name, MAX_DEPTH);
}

/* An exception that was raised counts only if no call may have cleared it.  */

static void
forget_traps (struct pg_proof *proof, unsigned name, unsigned first)
{
  struct pg_trace *old = &proof->traces[PG_BEFORE];
  unsigned kept = first;
  for (unsigned i = first; i < old->hazards.length; i++)
    if ((old->hazards.at[i].kind != PG_TRAP
	 && old->hazards.at[i].kind != PG_OTHER_TRAP)
	|| !pg_may_call_since (
	  proof, proof->change->functions[PG_BEFORE]->names[name].definition))
      old->hazards.at[kept++] = old->hazards.at[i];
  proof->has_forgotten_trap |= kept < old->hazards.length;
  old->hazards.length = kept;
}

static void
run_again (struct pg_proof *proof, enum pg_side side,
	   const struct pg_rerun *rerun)
{
  const struct pg_function *fn = proof->change->functions[side];
  struct pg_position at = fn->names[rerun->name].definition;
  unsigned n_hazards = proof->traces[side].hazards.length;
  if (rerun->value)
    pg_run_copy (proof, side, rerun->name, rerun->value);
  else
    pg_run_stmts (proof, side, &fn->blocks[at.block], at.index, at.index + 1);
  if (side == PG_BEFORE)
    forget_traps (proof, rerun->name, n_hazards);
}

void
pg_run_prelude (struct pg_proof *proof, enum pg_side side)
{
  const struct pg_trace *old = &proof->traces[PG_BEFORE];
  struct pg_trace *trace = &proof->traces[side];
  PG_FOR_EACH (rerun, proof->preludes[PG_BEFORE])
    if (side == PG_AFTER && rerun->is_shared)
      pg_bind (proof, side, rerun->name, old->values[rerun->name],
	       old->shadows[rerun->name]);
  PG_FOR_EACH (rerun, proof->preludes[side])
    run_again (proof, side, rerun);
  /* These are the business of the regions where the statements stand.  */
  if (side == PG_AFTER)
    trace->hazards.length = trace->accesses.length = 0;
}

pg_term_list
pg_tie_preludes (struct pg_proof *proof)
{
  pg_term_list ties = { 0 };
  for (unsigned side = 0; side < PG_SIDES; side++)
    PG_FOR_EACH (rerun, proof->preludes[side])
      {
	const struct pg_scope at_entry = { proof, .side = side };
	struct pg_term *value = proof->traces[side].values[rerun->name];
	if (value && (rerun->is_shared || side == PG_AFTER))
	  PG_PUSH (&proof->arena, ties,
		   pg_eq (pg_evaluate_name (&at_entry, rerun->name), value));
      }
  return ties;
}
