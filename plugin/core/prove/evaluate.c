/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Turns expressions into terms, and notes what can go wrong in them.  */

#include "core/prove/evaluate.h"

#include "core/prove/memory.h"

bool
pg_is_shared (const struct pg_proof *proof, unsigned name)
{
  const struct pg_change *change = proof->change;
  if (change->functions[PG_BEFORE]->names[name].is_default)
    return true;
  if (!pg_is_handed_on (change, name))
    return false;
  for (unsigned first = 0; first < PG_SIDES; first++)
    if (pg_moves_along_dominators (change, first, name))
      return pg_precedes_entry (
	proof, !first, change->functions[!first]->names[name].definition);
  return true;
}

void
pg_set_origin (struct pg_proof *proof, struct pg_term *value,
	       enum pg_side side, unsigned name)
{
  if (value->origin)
    return;
  struct pg_input *input = PG_NEW (&proof->arena, struct pg_input, 1);
  *input = (struct pg_input){ side, name };
  value->origin = input;
}

/* The value of NAME at the entry.  A shared name has the new code's.  */

static struct pg_term *
input_value (struct pg_proof *proof, enum pg_side side, unsigned name)
{
  const struct pg_change *change = proof->change;
  if (side == PG_BEFORE && pg_is_shared (proof, name))
    side = PG_AFTER;
  bool is_uninitialised
    = change->functions[side]->names[name].is_uninitialised;
  struct pg_term *value
    = pg_symbol (&proof->terms, PG_SYMBOL_INPUT, pg_pair (side, name),
		 pg_facts_of (change, side, name)->type->width,
		 is_uninitialised ? PG_UNINITIALISED : 0, NULL, NULL);
  pg_set_origin (proof, value, side, name);
  return value;
}

/* NAME is read at the entry.  If the region itself defines it, then it comes
   from an earlier visit, and must be exported to this one.  */

static void
export_if_own (const struct pg_proof *proof, unsigned name)
{
  struct pg_change *change = proof->change;
  struct pg_position home
    = change->functions[PG_BEFORE]->names[name].definition;
  if (home.block == PG_NONE || change->is_exported[name]
      || !pg_is_defined (change->functions[PG_AFTER], name)
      || pg_later_side (change, name) == PG_AFTER
      || pg_region_at (change, PG_BEFORE, home) != proof->region)
    return;
  change->is_exported[name] = true;
  PG_PUSH (change->arena, change->regions.at[proof->region].exports, name);
}

struct pg_term *
pg_evaluate_name (const struct pg_scope *scope, unsigned name)
{
  struct pg_term *bound = scope->proof->traces[scope->side].values[name];
  if (scope->is_on_path && bound)
    return bound;
  if (scope->is_on_path && scope->side == PG_BEFORE)
    export_if_own (scope->proof, name);
  return input_value (scope->proof, scope->side, name);
}

struct pg_term *
pg_evaluate_argument (struct pg_scope *scope, struct pg_argument argument)
{
  const struct pg_oracle *oracle = scope->proof->change->oracle;
  return argument.name
	   ? pg_evaluate_name (scope, argument.name)
	   : pg_evaluate (scope,
			  oracle->constant (oracle->data, argument.constant));
}

bool
pg_is_uninitialised (const struct pg_term *value)
{
  return pg_is_symbol (value, PG_SYMBOL_INPUT)
	 && (value->flags & PG_UNINITIALISED);
}

static void
conjoin (struct pg_term **all, struct pg_term *more)
{
  *all = *all ? pg_and (*all, more) : more;
}

void
pg_add_hazard (struct pg_scope *scope, struct pg_hazard hazard)
{
  struct pg_trace *trace = &scope->proof->traces[scope->side];
  if (!hazard.safe_if || pg_is (hazard.safe_if, 1))
    return;
  hazard.phase = trace->state.phase;
  hazard.n_faults = trace->state.n_faults;
  if (scope->is_on_path)
    {
      PG_PUSH (&scope->proof->arena, trace->hazards, hazard);
      return;
    }
  if (scope->guard)
    hazard.safe_if = pg_or (pg_not (scope->guard), hazard.safe_if);
  if (hazard.kind == PG_UNDEFINED)
    conjoin (&scope->defined_if, hazard.safe_if);
  else if (hazard.kind == PG_TRAP)
    conjoin (&scope->trapless_if, hazard.safe_if);
}

/* Even a call with no side effects may never return, whatever its attributes
   say, and then memory stays as it was at the call.  */

static void
note_memory_at_call (struct pg_scope *scope, const struct pg_state *state)
{
  struct pg_term *seen
    = pg_symbol (&scope->proof->terms, PG_SYMBOL_SEEN, 0, 1, PG_APPROXIMATE,
		 state->contents.observable, NULL);
  pg_add_hazard (scope, (struct pg_hazard){ seen, PG_MEMORY_AT_CALL,
					    .reason = PG_CROSSES_CALL,
					    .cannot_refute = true });
}

/* Each call or asm on the path may set another rounding mode for VALUE.  Off
   the path, nothing says which mode that was computed in.  */

static struct pg_term *
in_rounding_mode (const struct pg_scope *scope, struct pg_term *value)
{
  struct pg_proof *proof = scope->proof;
  uint64_t mode = scope->is_on_path ? proof->traces[scope->side].state.phase
				    : pg_pair (proof->terms.count, PG_NONE);
  return pg_symbol (&proof->terms, PG_SYMBOL_ROUNDED, mode, value->width,
		    PG_APPROXIMATE, value, NULL);
}

static struct pg_term *
evaluate_operation (struct pg_scope *scope, const struct pg_expr *expr)
{
  struct pg_proof *proof = scope->proof;
  struct pg_term **args
    = PG_NEW (&proof->arena, struct pg_term *, expr->n_operands);
  for (unsigned i = 0; i < expr->n_operands; i++)
    args[i] = pg_evaluate (scope, expr->operands[i]);
  struct pg_term *memory = NULL;
  if (scope->is_on_path && (expr->reads_memory || expr->operation == PG_CALL))
    {
      const struct pg_state *state = pg_settle_memory (proof, scope->side);
      memory = state->memory;
      if (expr->operation == PG_CALL)
	note_memory_at_call (scope, state);
      if (expr->reads_memory)
	proof->traces[scope->side].state.pure_calls = pg_symbol (
	  &proof->terms, PG_SYMBOL_UNION, scope->stmt->former_id, 1, 0,
	  pg_apply (&proof->terms, expr, args, proof->entry_state.memory)
	    .value,
	  state->pure_calls);
    }
  struct pg_result result = pg_apply (&proof->terms, expr, args, memory);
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
  struct pg_terms *terms = &scope->proof->terms;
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
      return pg_load (scope, expr);
    default:
      return evaluate_operation (scope, expr);
    }
}
