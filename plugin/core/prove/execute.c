/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Runs statements and PHIs symbolically, adding to one side's trace.  */

#include "core/prove/execute.h"

#include <assert.h>

#include "core/prove/decide.h"
#include "core/prove/evaluate.h"
#include "core/prove/facts.h"
#include "core/prove/loops.h"
#include "core/prove/memory.h"

static void
define (struct pg_scope *scope, unsigned name, struct pg_term *value)
{
  struct pg_proof *proof = scope->proof;
  struct pg_trace *trace = &proof->traces[scope->side];
  const struct pg_facts *facts
    = pg_facts_of (proof->change, scope->side, name);
  assert (value->width == facts->type->width);
  PG_PUSH (&proof->arena, trace->bindings,
	   (struct pg_binding){ name, trace->values[name] });
  trace->values[name] = value;
  if (value->op == PG_T_LOAD || pg_is_symbol (value, PG_SYMBOL_RESULT))
    pg_set_origin (proof, value, scope->side, name);

  if (scope->side == PG_AFTER && facts->has_unmodelled)
    pg_give_up (proof, PG_UNMODELLED_FACT);
  /* A points-to set holds wherever a statement stands, so only a new one needs
     a proof: that the old code had it for the same value.  */
  if (facts->points_to
      && (scope->side == PG_BEFORE || facts->has_new_points_to))
    pg_add_hazard (
      scope, (struct pg_hazard){
	       pg_symbol (&proof->terms, PG_SYMBOL_POINTS_TO, facts->points_to,
			  1, PG_APPROXIMATE, value, NULL),
	       .kind = PG_STRAY_POINTER, .reason = PG_UNMODELLED_FACT });
  /* GCC's ranges leave uninitialised values out of account.  */
  if (!pg_is_uninitialised (value))
    pg_add_hazard (scope, (struct pg_hazard){ pg_facts_hold (facts, value),
					      .reason = PG_FALSE_RANGE,
					      .name = name });
}

static void
run_effect (struct pg_scope *scope, const struct pg_meaning *meaning)
{
  struct pg_proof *proof = scope->proof;
  struct pg_trace *trace = &proof->traces[scope->side];
  struct pg_state *state = &trace->state;
  const struct pg_stmt *stmt = scope->stmt;

  struct pg_event event
    = { stmt, NULL, PG_NEW (&proof->arena, struct pg_term *, stmt->n_uses),
	.phase = state->phase };
  if (stmt->memory_in || meaning->may_throw)
    event.contents = state->contents;
  for (unsigned i = 0; i < stmt->n_uses; i++)
    event.values[i] = pg_evaluate_name (scope, stmt->uses[i]);
  PG_PUSH (&proof->arena, trace->events, event);

  state->phase += meaning->may_not_return;
  state->n_barriers += meaning->is_barrier;
  if (stmt->memory_out)
    state->memory = state->contents.canonical = state->contents.observable
      = pg_symbol (&proof->terms, PG_SYMBOL_MEMORY, stmt->id, PG_MEMORY_WIDTH,
		   0, NULL, NULL);
  for (unsigned i = 0; i < stmt->n_defs; i++)
    {
      unsigned name = stmt->defs[i];
      unsigned width
	= pg_facts_of (proof->change, scope->side, name)->type->width;
      define (scope, name,
	      pg_symbol (&proof->terms, PG_SYMBOL_RESULT,
			 pg_pair (stmt->id, name), width, 0, NULL, NULL));
    }
}

struct pg_term *
pg_run_stmts (struct pg_proof *proof, enum pg_side side,
	      const struct pg_block *block, unsigned from, unsigned to)
{
  struct pg_term *condition = NULL;
  pg_spend (proof, 1 + to - from);
  for (unsigned i = from; i < to; i++)
    {
      const struct pg_stmt *stmt = &block->stmts[i];
      const struct pg_meaning *meaning = pg_meaning_of (proof->change, stmt);
      struct pg_scope scope = { proof, side, stmt, .is_on_path = true };
      struct pg_term *value;
      switch (meaning->kind)
	{
	case PG_ASSIGN:
	  value = pg_evaluate (&scope, meaning->value);
	  if (stmt->n_defs)
	    define (&scope, stmt->defs[0], value);
	  break;
	case PG_STORE:
	  pg_store (&scope, meaning);
	  break;
	case PG_BRANCH:
	  condition
	    = pg_not (pg_is_zero (pg_evaluate (&scope, meaning->value)));
	  break;
	case PG_EFFECT:
	  run_effect (&scope, meaning);
	  break;
	}
    }
  return condition;
}

void
pg_take_edge (struct pg_proof *proof, enum pg_side side,
	      const struct pg_edge *edge)
{
  const struct pg_function *fn = proof->change->functions[side];
  const struct pg_block *block = &fn->blocks[edge->target];
  struct pg_trace *trace = &proof->traces[side];
  PG_PUSH (&proof->arena, trace->blocks, edge->target);
  if (block->loop && fn->loops[block->loop].header == edge->target)
    PG_PUSH (
      &proof->arena, trace->crossings,
      (struct pg_crossing){
	block->loop, pg_loop_contains (fn, block->loop, edge->source) });

  /* All the PHIs read their arguments before any defines its result.  */
  struct pg_scope scope = { proof, side, .is_on_path = true };
  struct pg_term **values
    = PG_NEW (&proof->arena, struct pg_term *, block->n_phis);
  for (unsigned i = 0; i < block->n_phis; i++)
    if (!fn->names[block->phis[i].result].is_virtual)
      {
	assert (edge->index < block->phis[i].n_arguments);
	values[i] = pg_evaluate_argument (
	  &scope, block->phis[i].arguments[edge->index]);
      }
  for (unsigned i = 0; i < block->n_phis; i++)
    if (values[i])
      define (&scope, block->phis[i].result, values[i]);
}
