/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Runs statements and PHIs symbolically, adding to one side's trace.  */

#include "core/prove/execute.h"

#include <assert.h>

#include "core/prove/decide.h"
#include "core/prove/evaluate.h"
#include "core/prove/events.h"
#include "core/prove/facts.h"
#include "core/prove/loops.h"
#include "core/prove/memory.h"
#include "core/prove/pointers.h"
#include "core/prove/provenance.h"
#include "core/prove/uses.h"
#include "core/prove/validity.h"
#include "core/smt/claim.h"

/* Later passes take what is recorded about a name to hold at each use.  So a
   use in the old code may show that it does, and one in the new code needs
   it to.  */

static void
note_facts_at_use (struct pg_scope *scope, unsigned name,
		   enum pg_use_kind kind)
{
  struct pg_proof *proof = scope->proof;
  struct pg_term *value = pg_evaluate_name (scope, name);
  bool is_input = !proof->traces[scope->side].values[name];
  enum pg_side side
    = is_input ? ((const struct pg_input *) value->origin)->side : scope->side;
  const struct pg_facts *facts = pg_facts_of (proof->change, side, name);
  if (!pg_has_facts (facts) || pg_is_uninitialised (value)
      || (is_input && pg_facts_hold_anyway (proof, name, facts)))
    return;
  unsigned earlier = is_input ? pg_earlier_uses (proof, name) : 0;
  if (scope->side == PG_AFTER ? earlier
			      : pg_uses_confirm_facts (proof, name, earlier))
    return;
  bool is_confirmed = scope->side == PG_BEFORE
		      && pg_uses_confirm_facts (proof, name, 1U << kind);
  bool can_refute
    = facts->extent == PG_ONLY_AT_USES && !proof->may_be_unset[name];
  pg_add_hazard (
    scope, (struct pg_hazard){ pg_facts_hold (facts, value),
			       is_confirmed ? PG_UNDEFINED : PG_FALSE_AT_USE,
			       .reason = PG_RELIES_ON_FACT,
			       .cannot_refute = !can_refute });
}

static void
note_use (struct pg_scope *scope, unsigned name, enum pg_use_kind kind)
{
  note_facts_at_use (scope, name, kind);
  struct pg_term *is_valid
    = kind == PG_COPYING_USE
	? NULL
	: pg_validity_of_name (scope->proof, scope->side, name);
  if (!is_valid)
    return;
  bool is_from_memory = is_valid->flags & PG_APPROXIMATE;
  pg_add_hazard (scope, (struct pg_hazard){
			  is_valid,
			  .reason = is_from_memory ? PG_USES_UNSET_MEMORY
						   : PG_USES_UNINITIALISED,
			  .cannot_refute = is_from_memory });
}

void
pg_bind (struct pg_proof *proof, enum pg_side side, unsigned name,
	 struct pg_term *value, struct pg_shadow shadow)
{
  struct pg_trace *trace = &proof->traces[side];
  PG_PUSH (
    &proof->arena, trace->bindings,
    (struct pg_binding){ name, trace->values[name], trace->shadows[name] });
  trace->values[name] = value;
  trace->shadows[name] = shadow;
}

/* The new VALUE of NAME, as the old code spells it if that is the same.  What
   is computed from it then has one term on both sides.  */

static struct pg_term *
as_in_old_code (struct pg_proof *proof, unsigned name, struct pg_term *value,
		struct pg_shadow *shadow)
{
  const struct pg_trace *old = &proof->traces[PG_BEFORE];
  if (!old->values[name] || !proof->change->is_by_statement)
    return value;
  if (pg_are_plainly_equal (old->values[name], value))
    {
      /* An integer that cancels out lends the result no provenance.  */
      if (!pg_facts_of (proof->change, PG_AFTER, name)->type->is_pointer
	  && pg_lost_sources_cancel (proof, old->shadows[name].sources,
				     shadow->sources, value))
	shadow->sources = old->shadows[name].sources;
      return old->values[name];
    }
  /* A path on which the sides part may be one that is never taken.  */
  if (proof->conditions.length > proof->n_old_conditions)
    return value;
  struct pg_obligation same = { pg_eq (old->values[name], value),
				.phase = proof->traces[PG_AFTER].state.phase,
				.values = { old->values[name], value } };
  return pg_holds_quickly (proof, &same) ? old->values[name] : value;
}

/* Whether NAME, which the new code sets to VALUE, may have stood for something
   else, with no comparison to come that would show it.  */

static bool
may_be_reused (const struct pg_scope *scope, unsigned name,
	       const struct pg_term *value)
{
  const struct pg_change *change = scope->proof->change;
  const struct pg_term *old = scope->proof->traces[PG_BEFORE].values[name];
  if (change->is_exported[name])
    return false;
  return old ? old != value
	     : scope->stmt && change->old_block_of[scope->stmt->id] == PG_NONE
		 && pg_is_defined (change->functions[PG_BEFORE], name);
}

static void
define (struct pg_scope *scope, unsigned name, struct pg_term *value,
	struct pg_shadow shadow)
{
  struct pg_proof *proof = scope->proof;
  const struct pg_facts *facts
    = pg_facts_of (proof->change, scope->side, name);
  assert (value->width == facts->type->width);
  if (scope->side == PG_AFTER)
    value = as_in_old_code (proof, name, value, &shadow);
  pg_bind (proof, scope->side, name, value, shadow);
  if (value->op == PG_T_LOAD || pg_is_symbol (value, PG_SYMBOL_RESULT))
    pg_set_origin (proof, value, scope->side, name);

  if (scope->side == PG_AFTER && facts->has_unmodelled)
    pg_give_up (proof, PG_UNMODELLED_FACT);
  /* A points-to set holds wherever a statement stands, so only one that is new
     to its value needs a proof: that the old code had it for that value.  */
  if (facts->points_to
      && (scope->side == PG_BEFORE || facts->has_new_points_to
	  || may_be_reused (scope, name, value)))
    pg_add_hazard (
      scope, (struct pg_hazard){
	       pg_symbol (&proof->terms, PG_SYMBOL_POINTS_TO, facts->points_to,
			  1, PG_APPROXIMATE, value, NULL),
	       .kind = PG_STRAY_POINTER, .reason = PG_UNMODELLED_FACT });
  /* GCC's ranges leave uninitialised values out of account.  */
  if (!pg_has_facts (facts) || pg_is_uninitialised (value))
    return;
  struct pg_term *holds = pg_facts_hold (facts, value);
  pg_add_hazard (scope,
		 (struct pg_hazard){ holds, PG_FALSE_AT_DEFINITION,
				     .reason = PG_FALSE_RANGE, .name = name });
  /* The uses that a name had may be where a fact taken from another fails.  */
  if (scope->side == PG_AFTER && proof->change->is_exported[name]
      && proof->change->functions[PG_AFTER]->names[name].has_new_facts
      && !pg_defining_phi (proof->change->functions[PG_BEFORE], name))
    pg_add_hazard (scope, (struct pg_hazard){ holds, PG_FALSE_AT_USE,
					      .reason = PG_RELIES_ON_FACT,
					      .cannot_refute = true });
}

static void
run_effect (struct pg_scope *scope, const struct pg_meaning *meaning)
{
  struct pg_proof *proof = scope->proof;
  unsigned key = pg_add_event (scope, meaning);
  for (unsigned i = 0; i < scope->stmt->n_defs; i++)
    {
      unsigned name = scope->stmt->defs[i];
      const struct pg_facts *facts
	= pg_facts_of (proof->change, scope->side, name);
      struct pg_term *value = pg_symbol (
	&proof->terms, PG_SYMBOL_RESULT, pg_pair (key, i), facts->type->width,
	facts->is_approximate || pg_hides_result (meaning) ? PG_APPROXIMATE
							   : 0,
	NULL, NULL);
      const struct pg_expr call = { PG_CALL, .type = facts->type };
      define (
	scope, name, value,
	(struct pg_shadow){ .sources = pg_sources_of (scope, &call, value) });
    }
}

static struct pg_shadow
shadow_of (struct pg_scope *scope, const struct pg_expr *expr,
	   struct pg_term *value)
{
  struct pg_term *sources = pg_sources_of (scope, expr, value);
  return (struct pg_shadow){ pg_validity_of_result (scope, expr, value),
			     pg_qualify_sum (scope, expr, value, sources),
			     pg_derive_pointer (scope, expr, value) };
}

static struct pg_shadow
shadow_of_argument (struct pg_scope *scope, struct pg_argument argument)
{
  struct pg_proof *proof = scope->proof;
  const struct pg_oracle *oracle = proof->change->oracle;
  if (!argument.name)
    return shadow_of (
      scope, oracle->constant (oracle->data, argument.constant), NULL);
  return (struct pg_shadow){
    pg_validity_of_name (proof, scope->side, argument.name),
    pg_sources_of_name (proof, scope->side, argument.name), NULL
  };
}

void
pg_run_copy (struct pg_proof *proof, enum pg_side side, unsigned name,
	     const struct pg_expr *source)
{
  struct pg_scope scope = { proof, side, .is_on_path = true };
  struct pg_term *value = pg_evaluate (&scope, source);
  if (source->operation == PG_NAME)
    note_use (&scope, source->number, PG_COPYING_USE);
  define (&scope, name, value, shadow_of (&scope, source, value));
}

struct pg_term *
pg_run_switch (struct pg_proof *proof, enum pg_side side,
	       const struct pg_stmt *stmt)
{
  struct pg_scope scope = { proof, side, stmt, .is_on_path = true };
  for (unsigned u = 0; u < stmt->n_uses; u++)
    note_use (&scope, stmt->uses[u], PG_DECIDING_USE);
  return pg_evaluate (&scope,
		      pg_outline_of (proof->change, stmt)->operands.at[0]);
}

struct pg_term *
pg_run_stmts (struct pg_proof *proof, enum pg_side side,
	      const struct pg_block *block, unsigned from, unsigned to)
{
  struct pg_term *condition = NULL;
  pg_spend (proof, 1);
  for (unsigned i = from; i < to && pg_spend (proof, 1); i++)
    {
      const struct pg_stmt *stmt = &block->stmts[i];
      const struct pg_meaning *meaning = pg_meaning_of (proof->change, stmt);
      struct pg_scope scope = { proof, side, stmt, .is_on_path = true };
      for (unsigned u = 0; u < stmt->n_uses; u++)
	note_use (&scope, stmt->uses[u],
		  pg_kind_of_use (meaning, stmt->uses[u]));
      struct pg_term *value;
      switch (meaning->kind)
	{
	case PG_ASSIGN:
	  value = pg_evaluate (&scope, meaning->value);
	  if (stmt->n_defs)
	    define (&scope, stmt->defs[0], value,
		    shadow_of (&scope, meaning->value, value));
	  break;
	case PG_STORE:
	  pg_store (&scope, meaning);
	  proof->has_dead_store |= pg_is_dead_store (proof->change, stmt);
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

/* Whether NAME is new, and a PHI that has only EDGE left is about to be
   replaced by it.  It then gets the PHI's uses, and may have the PHI's facts.
 */

static bool
is_mere_renaming (const struct pg_proof *proof, enum pg_side side,
		  const struct pg_edge *edge, unsigned name)
{
  const struct pg_change *change = proof->change;
  const struct pg_function *before = change->functions[PG_BEFORE];
  const struct pg_block *join = &change->functions[side]->blocks[edge->target];
  if (side == PG_BEFORE || before->names[name].is_default
      || pg_is_defined (before, name))
    return false;
  for (unsigned i = 0; i < join->n_preds; i++)
    if (join->preds[i] != edge
	&& pg_is_live (&change->dominators[side], join->preds[i]))
      return false;
  return true;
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
  struct pg_shadow *shadows
    = PG_NEW (&proof->arena, struct pg_shadow, block->n_phis);
  for (unsigned i = 0; i < block->n_phis; i++)
    if (!fn->names[block->phis[i].result].is_virtual)
      {
	assert (edge->index < block->phis[i].n_arguments);
	struct pg_argument argument = block->phis[i].arguments[edge->index];
	values[i] = pg_evaluate_argument (&scope, argument);
	shadows[i] = shadow_of_argument (&scope, argument);
	if (argument.name
	    && !is_mere_renaming (proof, side, edge, argument.name))
	  note_use (&scope, argument.name, PG_COPYING_USE);
      }
  for (unsigned i = 0; i < block->n_phis; i++)
    if (values[i])
      define (&scope, block->phis[i].result, values[i], shadows[i]);
}
