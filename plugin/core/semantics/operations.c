/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The operations that work on any type.  One that is not modelled becomes an
   arbitrary function with an arbitrary domain, which is enough to prove that
   it is done on the same operands as before.  */

#include "core/semantics/numbers.h"

static struct pg_result
apply_unmodelled (struct pg_terms *terms, const struct pg_expr *expr,
		  struct pg_term **args, struct pg_term *memory)
{
  unsigned flags = expr->operation == PG_CALL ? 0 : PG_APPROXIMATE;
  struct pg_term *all = pg_constant (terms, 64, expr->type->id);
  for (unsigned i = 0; i < expr->n_operands; i++)
    all = pg_symbol (terms, PG_SYMBOL_ARGUMENTS, expr->operands[i]->type->id,
		     64, 0, all, args[i]);
  if (!expr->reads_memory)
    memory = NULL;
  uint64_t key = pg_pair (expr->operation, expr->number);
  return (struct pg_result){ pg_symbol (terms, PG_SYMBOL_FUNCTION, key,
					expr->type->width, flags, all, memory),
			     { pg_symbol (terms, PG_SYMBOL_DOMAIN, key, 1,
					  flags, all, memory) },
			     .reason = PG_ADDS_CALL };
}

/* A value viewed as a narrower integer must be one of that type.  */

static struct pg_result
apply_view (const struct pg_expr *expr, struct pg_term *value)
{
  const struct pg_type *from = expr->operands[0]->type, *to = expr->type;
  if (from->width == to->width)
    return (struct pg_result){ .value = value };
  if (from->kind != PG_TYPE_INTEGER || to->kind != PG_TYPE_INTEGER)
    return (struct pg_result){ 0 };
  struct pg_term *viewed = pg_resize (value, to->width, from->is_signed);
  return (struct pg_result){
    viewed,
    { from->width > to->width
	? pg_eq (pg_resize (viewed, from->width, to->is_signed), value)
	: NULL },
    .reason = PG_ADDS_VIEW
  };
}

static bool
involves (const struct pg_expr *expr, enum pg_type_kind kind)
{
  for (unsigned i = 0; i < expr->n_operands; i++)
    if (expr->operands[i]->type->kind == kind)
      return true;
  return expr->type->kind == kind;
}

/* Apply EXPR to vectors of integers, if it works on each lane alone.  */

static struct pg_result
apply_to_lanes (const struct pg_expr *expr, struct pg_term **args)
{
  enum pg_operation operation = expr->operation;
  bool is_bitwise = operation == PG_BIT_AND || operation == PG_BIT_OR
		    || operation == PG_BIT_XOR || operation == PG_COMPLEMENT;
  struct pg_result whole = { 0 };
  if (!is_bitwise && operation != PG_PLUS && operation != PG_MINUS
      && operation != PG_TIMES && operation != PG_NEGATE)
    return whole;
  if (is_bitwise)
    return pg_apply_integer (expr, args);

  struct pg_expr scalar = *expr;
  scalar.type = expr->type->lane;
  for (unsigned low = 0; low < expr->type->width; low += scalar.type->width)
    {
      struct pg_term *lanes[2];
      for (unsigned i = 0; i < expr->n_operands; i++)
	lanes[i] = pg_extract (args[i], low, scalar.type->width);
      struct pg_result lane = pg_apply_integer (&scalar, lanes);
      whole.value = low ? pg_concat (lane.value, whole.value) : lane.value;
      whole.safe_if[PG_UNDEFINED]
	= pg_both (whole.safe_if[PG_UNDEFINED], lane.safe_if[PG_UNDEFINED]);
      whole.reason = lane.reason;
    }
  return whole;
}

static struct pg_result
apply_modelled (const struct pg_expr *expr, struct pg_term **args)
{
  struct pg_result result = { 0 };
  switch (expr->operation)
    {
    case PG_UNMODELLED:
    case PG_CALL:
      return result;
    case PG_VIEW:
      return apply_view (expr, args[0]);
    case PG_PART:
      result.value = pg_extract (args[0], expr->number, expr->type->width);
      return result;
    case PG_PAIR:
      result.value = pg_concat (args[1], args[0]);
      return result;
    case PG_SELECT:
      result.value = pg_ite (pg_is_zero (args[0]), args[2], args[1]);
      return result;
    case PG_CHECKED_PLUS:
    case PG_CHECKED_MINUS:
    case PG_CHECKED_TIMES:
      return pg_apply_integer (expr, args);
    default:
      if (expr->type->lane)
	return apply_to_lanes (expr, args);
      if (involves (expr, PG_TYPE_OPAQUE))
	return result;
      return involves (expr, PG_TYPE_FLOAT) ? pg_apply_float (expr, args)
					    : pg_apply_integer (expr, args);
    }
}

struct pg_result
pg_apply (struct pg_terms *terms, const struct pg_expr *expr,
	  struct pg_term **args, struct pg_term *memory)
{
  struct pg_result result = apply_modelled (expr, args);
  if (result.value)
    return result;
  result = apply_unmodelled (terms, expr, args, memory);
  if (expr->greatest)
    result.granted = pg_at_most (
      result.value,
      pg_wide_constant (terms, expr->type->width, expr->greatest->words),
      false);
  return result;
}
