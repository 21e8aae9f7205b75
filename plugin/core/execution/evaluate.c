/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Turns expressions into terms, and notes what can go wrong in them.  */

#include "core/execution/execution.h"

enum
{
  /* A branch is looked for among so many earlier ones.  */
  MAX_RECALLED = 16
};

bool
pg_is_shared (const struct pg_run *run, unsigned name)
{
  const struct pg_change *change = run->change;
  if (change->functions[PG_BEFORE]->names[name].is_default)
    return true;
  if (!pg_is_handed_on (change, name))
    return false;
  for (unsigned first = 0; first < PG_SIDES; first++)
    if (pg_moves_along_dominators (change, first, name))
      return pg_precedes_entry (
	run, !first, change->functions[!first]->names[name].definition);
  return true;
}

/* A shared name has the new code's.  */

struct pg_term *
pg_input_value (struct pg_run *run, enum pg_side side, unsigned name)
{
  const struct pg_change *change = run->change;
  if (side == PG_BEFORE && pg_is_shared (run, name))
    side = PG_AFTER;
  bool is_uninitialized
    = change->functions[side]->names[name].is_uninitialized;
  struct pg_term *value
    = pg_symbol (&run->terms, PG_SYMBOL_INPUT, pg_pair (side, name),
		 pg_facts_of (change, side, name)->type->width,
		 is_uninitialized ? PG_UNINITIALIZED : 0, NULL, NULL);
  if (!value->origin)
    {
      struct pg_input *input = PG_NEW (&run->arena, struct pg_input, 1);
      *input = (struct pg_input){ side, name };
      value->origin = input;
    }
  return value;
}

struct pg_term *
pg_evaluate_name (const struct pg_scope *scope, unsigned name)
{
  const struct pg_value *bound = scope->run->traces[scope->side].values[name];
  if (scope->is_on_path && bound)
    return bound->bits;
  if (scope->is_on_path && scope->side == PG_BEFORE)
    pg_export_if_own (scope->run->change, name, scope->run->region);
  return pg_input_value (scope->run, scope->side, name);
}

struct pg_term *
pg_evaluate_argument (struct pg_scope *scope, struct pg_argument argument)
{
  const struct pg_oracle *oracle = scope->run->change->oracle;
  return argument.name
	   ? pg_evaluate_name (scope, argument.name)
	   : pg_evaluate (scope,
			  oracle->constant (oracle->data, argument.constant));
}

struct pg_term *
pg_take_shortcut (const struct pg_scope *scope, struct pg_term *term)
{
  if (scope->shortcuts)
    PG_FOR_EACH (equality, scope->shortcuts->equalities)
      if (equality->symbol == term)
	return equality->value;
  return term;
}

void
pg_add_hazard (struct pg_scope *scope, struct pg_hazard hazard)
{
  struct pg_trace *trace = &scope->run->traces[scope->side];
  if (!hazard.safe_if || scope->is_quiet || pg_is (hazard.safe_if, 1))
    return;
  hazard.stmt = scope->stmt;
  hazard.phase = trace->state.phase;
  hazard.n_faults = trace->state.n_faults;
  if (scope->is_on_path)
    {
      PG_PUSH (&scope->run->arena, trace->hazards, hazard);
      return;
    }
  hazard.safe_if = pg_implies (scope->guard, hazard.safe_if);
  if (hazard.kind == PG_UNDEFINED)
    scope->defined_if = pg_both (scope->defined_if, hazard.safe_if);
  else if (hazard.kind == PG_TRAP || hazard.kind == PG_SIGNALLING_TRAP)
    scope->trapless_if = pg_both (scope->trapless_if, hazard.safe_if);
}

/* Even a call with no side effects may never return, whatever its attributes
   say, and then memory stays as it was at the call.  So the call that gives
   RESULT must see a STATE that it saw in the old code.  */

static void
note_memory_at_call (struct pg_scope *scope, const struct pg_state *state,
		     struct pg_term *result)
{
  struct pg_term *seen = pg_symbol (&scope->run->terms, PG_SYMBOL_SEEN, 0, 1,
				    PG_APPROXIMATE, state->contents, result);
  pg_add_hazard (scope, (struct pg_hazard){ seen, PG_MEMORY_AT_CALL,
					    .reason = PG_CROSSES_CALL });
}

/* Each call or asm on the path may set another rounding mode for VALUE.  Off
   the path, nothing says which mode that was computed in.  */

static struct pg_term *
in_rounding_mode (const struct pg_scope *scope, struct pg_term *value)
{
  struct pg_run *run = scope->run;
  uint64_t mode = scope->is_on_path ? run->traces[scope->side].state.phase
				    : pg_pair (run->terms.count, PG_NONE);
  return pg_symbol (&run->terms, PG_SYMBOL_ROUNDED, mode, value->width,
		    PG_APPROXIMATE, value, NULL);
}

static struct pg_term *
evaluate_operation (struct pg_scope *scope, const struct pg_expr *expr)
{
  struct pg_run *run = scope->run;
  struct pg_term **args
    = PG_NEW (&run->arena, struct pg_term *, expr->n_operands);
  for (unsigned i = 0; i < expr->n_operands; i++)
    args[i] = pg_evaluate (scope, expr->operands[i]);
  struct pg_term *memory = run->entry_state.memory;
  if (scope->is_on_path && (expr->reads_memory || expr->operation == PG_CALL))
    {
      const struct pg_state *state = pg_settle_memory (run, scope->side);
      memory = state->memory;
      if (expr->operation == PG_CALL)
	note_memory_at_call (scope, state,
			     pg_apply (&run->terms, expr, args, memory).value);
      if (expr->reads_memory)
	run->traces[scope->side].state.pure_calls = pg_symbol (
	  &run->terms, PG_SYMBOL_CALLS, scope->stmt->former_id, 1, 0,
	  pg_apply (&run->terms, expr, args, run->entry_state.memory).value,
	  state->pure_calls);
    }
  struct pg_result result = pg_apply (&run->terms, expr, args, memory);
  for (unsigned kind = 0; kind < PG_HAZARD_KINDS; kind++)
    pg_add_hazard (scope,
		   (struct pg_hazard){ result.safe_if[kind], kind,
				       .reason = kind == PG_UNDEFINED
						   ? result.reason
						   : PG_ADDS_FLOAT_TRAP });
  if (scope->side == PG_BEFORE || !scope->is_on_path)
    pg_add_hazard (scope, (struct pg_hazard){ .safe_if = result.granted });
  return pg_depends_on_rounding (expr) ? in_rounding_mode (scope, result.value)
				       : result.value;
}

static struct pg_term *
object_address (struct pg_terms *terms, const struct pg_expr *expr)
{
  struct pg_term *address
    = pg_symbol (terms, PG_SYMBOL_OBJECT, expr->object->id, expr->type->width,
		 expr->object->size ? 0 : PG_APPROXIMATE, NULL, NULL);
  address->origin = (void *) expr->object;
  return address;
}

struct pg_term *
pg_evaluate (struct pg_scope *scope, const struct pg_expr *expr)
{
  struct pg_terms *terms = &scope->run->terms;
  switch (expr->operation)
    {
    case PG_NAME:
      return pg_evaluate_name (scope, expr->number);
    case PG_CONSTANT:
      return pg_wide_constant (terms, expr->type->width, expr->words);
    case PG_LITERAL:
      return pg_symbol (terms, PG_SYMBOL_LITERAL, expr->number,
			expr->type->width, PG_APPROXIMATE, NULL, NULL);
    case PG_OBJECT:
      return object_address (terms, expr);
    case PG_LOAD:
      return pg_load (scope, expr->place);
    default:
      return evaluate_operation (scope, expr);
    }
}

struct pg_term *
pg_recall (const struct pg_run *run, struct pg_term *condition)
{
  if (pg_is_constant (condition))
    return condition;
  struct pg_term *opposite = pg_not (condition);
  unsigned end = run->conditions.length;
  for (unsigned i = end; i-- > 0 && end - i <= MAX_RECALLED;)
    if (run->conditions.at[i] == condition
	|| run->conditions.at[i] == opposite)
      return pg_truth (condition->table, run->conditions.at[i] == condition);
  return condition;
}
