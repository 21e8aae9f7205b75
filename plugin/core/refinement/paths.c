/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Follows every path through each region: the old code's from each entry, and
   for each of those the new code's.  Paths share their beginnings, so a chain
   of conditionals costs time in proportion to its length.  Each function here
   returns true only if all the paths that it stands for were proved.  */

#include "core/refinement/rules.h"

/* How far a trace had got.  */
struct mark
{
  struct pg_trace trace;
  unsigned n_conditions;
};

static void
return_to_mark (struct pg_run *run, enum pg_side side, const struct mark *mark)
{
  struct pg_trace *trace = &run->traces[side];
  while (trace->bindings.length > mark->trace.bindings.length)
    {
      struct pg_binding binding = trace->bindings.at[--trace->bindings.length];
      trace->values[binding.name] = binding.previous;
    }
  trace->state = mark->trace.state;
  trace->hazards.length = mark->trace.hazards.length;
  trace->events.length = mark->trace.events.length;
  trace->accesses.length = mark->trace.accesses.length;
  trace->crossings.length = mark->trace.crossings.length;
  trace->blocks.length = mark->trace.blocks.length;
  run->conditions.length = mark->n_conditions;
}

/* Run the statements FROM up to TO of block B.  Return the condition of the
   branch among them, or null.  If the budget runs out, it stops anywhere.  A
   statement runs again if something is proved that makes its terms simpler. */

static struct pg_term *
run_stmts (struct pg_proof *proof, enum pg_side side, unsigned b,
	   unsigned from, unsigned to)
{
  struct pg_run *run = proof->run;
  const struct pg_stmt *stmts = run->change->functions[side]->blocks[b].stmts;
  struct pg_term *branch = NULL;
  pg_spend (&run->budget, 1);
  for (unsigned i = from; i < to && pg_spend (&run->budget, 1); i++)
    {
      const struct mark mark = { run->traces[side], run->conditions.length };
      struct pg_shortcuts known = { 0 };
      branch = pg_run_stmt (run, side, &stmts[i], NULL);
      while (((side == PG_AFTER
	       && proof->strategy->propose_shortcuts (
		 proof, &stmts[i], mark.trace.accesses.length, &known))
	      || pg_rule_out_throw (proof, side, &stmts[i], &known))
	     && pg_spend (&run->budget, 1))
	{
	  return_to_mark (run, side, &mark);
	  branch = pg_run_stmt (run, side, &stmts[i], &known);
	}
    }
  return branch;
}

static bool start (struct pg_proof *proof, enum pg_side side);
static bool run_body (struct pg_proof *proof, enum pg_side side, unsigned b);

/* Run the new code under each of CASES, and under none of them.  */

static bool
split_path (struct pg_proof *proof, pg_ways cases)
{
  struct pg_run *run = proof->run;
  const struct pg_obligation impossible
    = { .goal = pg_truth (&run->terms, false) };
  bool is_proved = true;
  for (unsigned i = 0; i <= cases.length; i++)
    {
      bool is_rest = i == cases.length;
      PG_PUSH (&run->arena, run->conditions,
	       is_rest ? pg_none_of (run, cases.at, i)
		       : cases.at[i].condition);
      is_proved &= (is_rest && pg_holds_quickly (proof, &impossible))
		   || start (proof, PG_AFTER);
      run->conditions.length--;
    }
  return is_proved;
}

static bool
leave (struct pg_proof *proof, enum pg_side side, enum pg_exit_kind kind,
       unsigned block)
{
  struct pg_run *run = proof->run;
  if (pg_is_finished (&run->budget))
    return false;
  pg_settle_memory (run, side);
  run->traces[side].state.exit_kind = kind;
  run->traces[side].state.exit_block = block;
  if (side == PG_AFTER)
    return pg_compare_traces (proof);
  run->n_old_conditions = run->conditions.length;
  const pg_ways cases = proof->strategy->propose_cases (proof);
  return cases.length ? split_path (proof, cases) : start (proof, PG_AFTER);
}

static bool
follow (struct pg_proof *proof, enum pg_side side, const struct pg_edge *edge)
{
  struct pg_run *run = proof->run;
  unsigned b = edge->target;
  const struct pg_cuts *cuts = &run->change->cuts[b];
  bool *was_entered = &run->traces[side].was_entered[b];
  if (*was_entered)
    return pg_give_up (&run->budget, PG_CHANGES_LOOP);
  pg_take_edge (run, side, edge);
  if (cuts->top_region != run->region)
    return leave (proof, side, PG_BEFORE_TOP, b);
  run_stmts (proof, side, b, 0, cuts->top_length[side]);
  *was_entered = true;
  bool is_proved = cuts->joins_top ? run_body (proof, side, b)
				   : leave (proof, side, PG_AFTER_TOP, b);
  *was_entered = false;
  return is_proved;
}

static bool
run_body (struct pg_proof *proof, enum pg_side side, unsigned b)
{
  struct pg_run *run = proof->run;
  const struct pg_block *block = &run->change->functions[side]->blocks[b];
  const struct pg_cuts *cuts = &run->change->cuts[b];
  struct pg_term *branch = run_stmts (
    proof, side, b, cuts->from[side],
    cuts->to[side] - pg_has_changed_switch (run->change, side, b));
  if (!cuts->reaches_end || (!block->n_succs && !branch))
    return leave (proof, side, cuts->reaches_end ? PG_NOWHERE : PG_AFTER_BODY,
		  b);

  const pg_ways ways = pg_find_ways (run, side, b, branch);
  const struct mark mark = { run->traces[side], run->conditions.length };
  unsigned n_proved = 0;
  for (unsigned i = 0; i < ways.length && !pg_is_finished (&run->budget); i++)
    {
      struct pg_term *condition = pg_recall (run, ways.at[i].condition);
      bool is_never_taken = ways.at[i].edge->is_dead || pg_is (condition, 0);
      if (!pg_is_constant (condition))
	PG_PUSH (&run->arena, run->conditions, condition);
      if (side == PG_BEFORE && block->is_switch)
	run->old_way = i;
      n_proved += is_never_taken || follow (proof, side, ways.at[i].edge);
      return_to_mark (run, side, &mark);
    }
  return ways.length ? n_proved == ways.length
		     : pg_give_up (&run->budget, PG_UNMODELLED_CONTROL);
}

static bool
start (struct pg_proof *proof, enum pg_side side)
{
  struct pg_run *run = proof->run;
  struct pg_trace *trace = &run->traces[side];
  struct pg_term *memory = pg_symbol (&run->terms, PG_SYMBOL_MEMORY, PG_NONE,
				      PG_MEMORY_WIDTH, 0, NULL, NULL);
  trace->state = (struct pg_state){ memory, .contents = memory };
  const struct mark mark = { run->traces[side], run->conditions.length };
  unsigned b = run->entry[side].block;
  PG_PUSH (&run->arena, trace->blocks, b);
  pg_run_prelude (&proof->past, side);
  const struct pg_stretch *stretch
    = run->change->regions.at[run->region].stretch;
  if (stretch)
    run_stmts (proof, side, b, stretch->from[side], stretch->to[side]);
  bool is_proved = stretch ? leave (proof, side, PG_AFTER_BODY, b)
		   : run->entry_edge
		     ? follow (proof, side,
			       pg_find_edge (run->change->functions[side], b,
					     run->entry_edge->target))
		     : run_body (proof, side, b);
  return_to_mark (run, side, &mark);
  return is_proved;
}

/* The paths that start in block B: on EDGE, or else at the statements FROM. */

static bool
prove_entry (struct pg_proof *proof, unsigned b, const struct pg_edge *edge,
	     const unsigned from[PG_SIDES])
{
  struct pg_run *run = proof->run;
  const struct pg_change *change = run->change;
  for (unsigned side = 0; side < PG_SIDES; side++)
    {
      if (!pg_is_reachable (&change->dominators[side], b))
	return true;
      run->entry[side] = (struct pg_position){
	b, edge ? change->functions[side]->blocks[b].n_stmts : from[side],
	false
      };
    }
  run->entry_edge = edge;
  if (pg_is_finished (&run->budget))
    return false;
  proof->past = (struct pg_past){ run, .history = proof->past.history };
  proof->strategy->plan_entry (proof);
  return start (proof, PG_BEFORE);
}

static bool
prove_region (struct pg_proof *proof, const struct pg_region *region)
{
  struct pg_run *run = proof->run;
  const struct pg_change *change = run->change;
  const struct pg_stretch *stretch = region->stretch;
  proof->strategy->allow_work (run);
  if (stretch)
    return prove_entry (proof, stretch->block, NULL, stretch->from);

  bool is_proved = true;
  PG_FOR_EACH (b, region->blocks)
    {
      const struct pg_cuts *cuts = &change->cuts[*b];
      const struct pg_block *block = &change->functions[PG_AFTER]->blocks[*b];
      if (cuts->body_region == run->region
	  && (!cuts->joins_top || *b == PG_ENTRY_BLOCK))
	is_proved &= prove_entry (proof, *b, NULL, cuts->from);
      for (unsigned i = 0; i < block->n_preds; i++)
	{
	  const struct pg_edge *edge = block->preds[i];
	  if (cuts->top_region == run->region && !edge->is_dead
	      && pg_region_of_edge (change, edge) != run->region)
	    is_proved &= prove_entry (proof, edge->source, edge, NULL);
	}
    }
  return is_proved;
}

void
pg_prove_regions (struct pg_change *change, const struct pg_strategy *strategy)
{
  const struct pg_function *fn = change->functions[PG_AFTER];
  struct pg_arena *arena = change->arena;
  struct pg_solver_budget solver_budget
    = pg_new_solver_budget (change->n_stmt_ids);
  struct pg_history history
    = { .block_stamps = PG_NEW (arena, unsigned, fn->n_blocks) };
  struct pg_run blank = { change, .doubts = pg_find_doubts (change) };
  for (unsigned side = 0; side < PG_SIDES; side++)
    {
      blank.traces[side].values
	= PG_NEW (arena, const struct pg_value *, fn->n_names);
      blank.traces[side].was_entered = PG_NEW (arena, bool, fn->n_blocks);
    }

  PG_FOR_EACH (region, change->regions)
    {
      struct pg_run run = blank;
      run.budget.arena = run.terms.arena = &run.arena;
      run.region = (unsigned) (region - change->regions.at);
      struct pg_proof proof
	= { &run, { .history = &history }, strategy, &solver_budget };
      /* The paths done before a new export was found did not compare it.  */
      unsigned n_exports;
      bool is_proved;
      do
	{
	  n_exports = region->exports.length;
	  is_proved = prove_region (&proof, region) && !run.budget.has_failed;
	}
      while (n_exports != region->exports.length
	     && !pg_is_finished (&run.budget));

      region->judgement = pg_copy_judgement (arena, &run.budget.judgement);
      if (region->judgement.verdict != PG_REFUTED)
	region->judgement.verdict = is_proved ? PG_PROVED : PG_UNKNOWN;
      pg_arena_clear (&run.arena);
    }
  pg_release_solver ();
}
