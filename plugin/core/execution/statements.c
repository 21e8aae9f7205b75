/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Runs statements and PHIs symbolically, adding to one side's trace.  */

#include "core/execution/values.h"

#include <assert.h>

void
pg_bind (struct pg_run *run, enum pg_side side, unsigned name,
	 struct pg_value value)
{
  struct pg_trace *trace = &run->traces[side];
  struct pg_value *kept = PG_RESERVE (&run->arena, struct pg_value, 1);
  *kept = value;
  PG_PUSH (&run->arena, trace->bindings,
	   (struct pg_binding){ name, trace->values[name] });
  trace->values[name] = kept;
}

/* Spell the new VALUE of NAME as the old code does, if that is the same.  What
   is computed from it then has one term on both sides.  */

static void
spell_as_in_old_code (const struct pg_scope *scope, unsigned name,
		      struct pg_value *value)
{
  const struct pg_change *change = scope->run->change;
  const struct pg_value *old = scope->run->traces[PG_BEFORE].values[name];
  const struct pg_type *type
    = value->type->lane ? value->type->lane : value->type;
  uint64_t format
    = type->may_regroup ? pg_pair (type->width, type->exponent_width) : 0;
  if (!old || !change->is_by_statement
      || !pg_are_same_polynomial (old->bits, value->bits, format))
    {
      value->bits = pg_take_shortcut (scope, value->bits);
      return;
    }
  if (!value->type->is_pointer
      && pg_lacks_only_cancelled (old->sources, value))
    value->sources = old->sources;
  value->bits = old->bits;
}

/* Whether NAME, which the new code sets to BITS, may have stood for something
   else, with no comparison to come that would show it.  */

static bool
may_be_reused (const struct pg_scope *scope, unsigned name,
	       const struct pg_term *bits)
{
  const struct pg_change *change = scope->run->change;
  const struct pg_value *old = scope->run->traces[PG_BEFORE].values[name];
  if (change->is_exported[name])
    return false;
  return old ? old->bits != bits
	     : scope->stmt && change->old_block_of[scope->stmt->id] == PG_NONE
		 && pg_is_defined (change->functions[PG_BEFORE], name);
}

/* A points-to set holds wherever a statement stands, so only one that is new
   to its value needs a proof: that the old code had it for that value.  */

static void
note_points_to (struct pg_scope *scope, unsigned name,
		const struct pg_facts *facts, struct pg_term *bits)
{
  if (facts->points_to
      && (scope->side == PG_BEFORE || facts->has_new_points_to
	  || may_be_reused (scope, name, bits)))
    pg_add_hazard (
      scope, (struct pg_hazard){
	       pg_symbol (bits->table, PG_SYMBOL_POINTS_TO, facts->points_to,
			  1, PG_APPROXIMATE, bits, NULL),
	       .kind = PG_STRAY_POINTER, .reason = PG_UNMODELLED_FACT });
}

/* A name's range, and the bounds of its type, must hold wherever the new code
   gives it a valid value.  Here the range of T is false if C is:

     if (c)  // x is [0, 9]                t = x + 1;  // [1, 10]
       t = x + 1;  // [1, 10]      =>      if (c) ...

   A range that is in doubt in the old code is a part of its name's validity,
   and excuses only a range.  */

static void
note_range (struct pg_scope *scope, unsigned name,
	    const struct pg_facts *facts, struct pg_value *value)
{
  struct pg_run *run = scope->run;
  const struct pg_function *before = run->change->functions[PG_BEFORE];
  struct pg_term *holds = pg_facts_hold (facts, value->bits);
  /* GCC's ranges leave uninitialized values out of account.  */
  if (!holds || pg_is_uninitialized (value->bits))
    return;
  bool is_doubtful
    = pg_is_defined (before, name) && pg_doubts_about (run, name);
  bool is_known = scope->side == PG_BEFORE && !is_doubtful
		  && !pg_defining_phi (before, name);
  pg_add_hazard (scope,
		 (struct pg_hazard){ pg_implies (value->is_valid, holds),
				     is_known ? PG_UNDEFINED : PG_FALSE_FACT,
				     .reason = PG_FALSE_RANGE, .name = name });
  if (is_doubtful)
    value->is_valid = pg_both (value->is_valid, holds);
}

static void
define (struct pg_scope *scope, unsigned name, struct pg_value value)
{
  struct pg_run *run = scope->run;
  const struct pg_facts *facts = pg_facts_of (run->change, scope->side, name);
  assert (value.bits->width == facts->type->width);
  value.type = facts->type;
  if (scope->side == PG_AFTER)
    spell_as_in_old_code (scope, name, &value);
  if (scope->side == PG_AFTER && facts->has_unmodelled)
    pg_give_up (&run->budget, PG_UNMODELLED_FACT);
  note_points_to (scope, name, facts, value.bits);
  note_range (scope, name, facts, &value);
  pg_bind (run, scope->side, name, value);
}

/* One term for the values of all the uses of the statement of SCOPE.  */

static struct pg_term *
list_uses (const struct pg_scope *scope)
{
  struct pg_term *all = NULL;
  for (unsigned i = 0; i < scope->stmt->n_uses; i++)
    all = pg_symbol (&scope->run->terms, PG_SYMBOL_ARGUMENTS, 0, 64, 0,
		     pg_evaluate_name (scope, scope->stmt->uses[i]), all);
  return all;
}

static void
run_effect (struct pg_scope *scope, const struct pg_meaning *meaning)
{
  struct pg_run *run = scope->run;
  const struct pg_stmt *stmt = scope->stmt;
  /* Only outlines tell whether an edited one is still the same function.  */
  bool is_function = meaning->is_function_of_uses && !stmt->is_edited
		     && stmt->former_id != PG_NONE;
  unsigned key = is_function ? stmt->id : pg_add_event (scope, meaning);
  struct pg_value of_uses = { .bits = is_function ? list_uses (scope) : NULL };
  for (unsigned i = 0; is_function && i < stmt->n_uses; i++)
    {
      struct pg_value use = pg_value_of_name (scope, stmt->uses[i]);
      of_uses.is_valid = pg_both (of_uses.is_valid, use.is_valid);
      of_uses.sources = pg_join_sources (of_uses.sources, use.sources);
    }
  for (unsigned i = 0; i < stmt->n_defs; i++)
    {
      const struct pg_facts *facts
	= pg_facts_of (run->change, scope->side, stmt->defs[i]);
      const struct pg_expr call = { PG_CALL, .type = facts->type };
      struct pg_value value = of_uses;
      value.bits = pg_symbol (
	&run->terms, PG_SYMBOL_RESULT, pg_pair (key, i), facts->type->width,
	facts->is_approximate || pg_hides_result (meaning) ? PG_APPROXIMATE
							   : 0,
	of_uses.bits, NULL);
      value.sources = pg_join_sources (
	value.sources, pg_sources_of (scope, &call, value.bits));
      define (scope, stmt->defs[i], value);
    }
}

void
pg_run_copy (struct pg_run *run, enum pg_side side, unsigned name,
	     const struct pg_expr *source)
{
  struct pg_scope scope = { run, side, .is_on_path = true };
  define (&scope, name, pg_value_of (&scope, source));
}

struct pg_term *
pg_run_stmt (struct pg_run *run, enum pg_side side, const struct pg_stmt *stmt,
	     const struct pg_shortcuts *shortcuts)
{
  const struct pg_meaning *meaning = pg_meaning_of (run->change, stmt);
  struct pg_scope scope
    = { run, side, stmt, .is_on_path = true, .shortcuts = shortcuts };
  if (meaning->kind == PG_EFFECT)
    {
      run_effect (&scope, meaning);
      return NULL;
    }
  struct pg_value value = pg_value_of (&scope, meaning->value);
  if (meaning->kind == PG_STORE)
    pg_store (&scope, meaning, value);
  pg_note_deciding_uses (&scope);
  if (meaning->kind == PG_ASSIGN && stmt->n_defs)
    define (&scope, stmt->defs[0], value);
  return meaning->kind == PG_BRANCH ? pg_not (pg_is_zero (value.bits)) : NULL;
}

bool
pg_loop_contains (const struct pg_function *fn, unsigned loop, unsigned block)
{
  unsigned inner = fn->blocks[block].loop;
  while (inner && inner != loop)
    inner = fn->loops[inner].parent;
  return inner == loop;
}

void
pg_take_edge (struct pg_run *run, enum pg_side side,
	      const struct pg_edge *edge)
{
  const struct pg_oracle *oracle = run->change->oracle;
  const struct pg_function *fn = run->change->functions[side];
  const struct pg_block *block = &fn->blocks[edge->target];
  struct pg_trace *trace = &run->traces[side];
  PG_PUSH (&run->arena, trace->blocks, edge->target);
  if (block->loop && fn->loops[block->loop].header == edge->target)
    PG_PUSH (
      &run->arena, trace->crossings,
      (struct pg_crossing){
	block->loop, pg_loop_contains (fn, block->loop, edge->source) });

  /* All the PHIs read their arguments before any defines its result.  */
  struct pg_scope scope = { run, side, .is_on_path = true };
  struct pg_value *values
    = PG_NEW (&run->arena, struct pg_value, block->n_phis);
  for (unsigned i = 0; i < block->n_phis; i++)
    if (!fn->names[block->phis[i].result].is_virtual)
      {
	assert (edge->index < block->phis[i].n_arguments);
	struct pg_argument argument = block->phis[i].arguments[edge->index];
	values[i]
	  = argument.name
	      ? pg_value_of_name (&scope, argument.name)
	      : pg_value_of (
		&scope, oracle->constant (oracle->data, argument.constant));
      }
  for (unsigned i = 0; i < block->n_phis; i++)
    if (values[i].bits)
      define (&scope, block->phis[i].result, values[i]);
}
