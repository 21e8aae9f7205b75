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

static struct pg_term *
lane_of (struct pg_term *vector, const struct pg_type *lane, unsigned i)
{
  return pg_extract (vector, i * lane->width, lane->width);
}

static bool
involves (const struct pg_expr *expr, enum pg_type_kind kind)
{
  for (unsigned i = 0; i < expr->n_operands; i++)
    if (expr->operands[i]->type->kind == kind)
      return true;
  return expr->type->kind == kind;
}

static struct pg_result
apply_to_numbers (const struct pg_expr *expr, struct pg_term **args)
{
  if (involves (expr, PG_TYPE_OPAQUE))
    return (struct pg_result){ 0 };
  return involves (expr, PG_TYPE_FLOAT) ? pg_apply_float (expr, args)
					: pg_apply_integer (expr, args);
}

/* Apply EXPR, which gives a vector, to each lane alone.  Floats are dear to
   decide, unless they may be regrouped, and then they do not trap.  */

static struct pg_result
apply_to_lanes (const struct pg_expr *expr, struct pg_term **args)
{
  struct pg_result whole = { 0 };
  struct pg_expr scalar = *expr, a = *expr->operands[0],
		 b = *expr->operands[expr->n_operands > 1];
  const struct pg_expr *operands[] = { &a, &b };
  bool is_b_vector = b.type->lane;
  scalar.operands = operands;
  scalar.n_operands = expr->n_operands > 1 ? 2 : 1;
  scalar.type = expr->type->lane;
  a.type = a.type->lane;
  b.type = is_b_vector ? b.type->lane : b.type;
  /* A MIN or MAX may give either zero, and lanes are compared bit for bit.  */
  if (!a.type
      || (involves (&scalar, PG_TYPE_FLOAT)
	  && ((!a.type->may_regroup && !scalar.type->may_regroup)
	      || expr->operation == PG_MIN || expr->operation == PG_MAX)))
    return whole;
  for (unsigned i = 0; i < expr->type->width / scalar.type->width; i++)
    {
      struct pg_term *lanes[2]
	= { lane_of (args[0], a.type, i), args[expr->n_operands > 1] };
      lanes[1] = is_b_vector ? lane_of (lanes[1], b.type, i) : lanes[1];
      struct pg_result lane = apply_to_numbers (&scalar, lanes);
      if (!lane.value)
	return lane;
      whole.value = i ? pg_concat (lane.value, whole.value) : lane.value;
      whole.safe_if[PG_UNDEFINED]
	= pg_both (whole.safe_if[PG_UNDEFINED], lane.safe_if[PG_UNDEFINED]);
      whole.granted = pg_both (whole.granted, lane.granted);
      whole.reason = lane.reason;
    }
  return whole;
}

/* The value of the PG_PERMUTE EXPR if its indices are constant, else null.  */

static struct pg_term *
permute (const struct pg_expr *expr, struct pg_term **args)
{
  const struct pg_type *type = expr->operands[0]->type->lane,
		       *index_type = expr->operands[2]->type->lane;
  struct pg_term *value = NULL;
  for (unsigned i = 0;
       type && index_type && i < args[2]->width / index_type->width; i++)
    {
      const struct pg_term *index = lane_of (args[2], index_type, i);
      if (!pg_is_constant (index))
	return NULL;
      unsigned n = args[0]->width / type->width,
	       at = index->attribute % (2 * n);
      struct pg_term *lane = lane_of (args[at / n], type, at % n);
      value = i ? pg_concat (lane, value) : lane;
    }
  return value;
}

static struct pg_result
apply_modelled (const struct pg_expr *expr, struct pg_term **args)
{
  struct pg_result result = { 0 };
  switch (expr->operation)
    {
    case PG_UNMODELLED:
    case PG_CALL:
    case PG_SANITIZED_PLUS:
    case PG_SANITIZED_TIMES:
      return result;
    case PG_VIEW:
      return apply_view (expr, args[0]);
    case PG_PART:
      result.value = pg_extract (args[0], expr->number, expr->type->width);
      return result;
    case PG_PAIR:
      for (unsigned i = 0; i < expr->n_operands; i++)
	result.value = i ? pg_concat (args[i], result.value) : args[i];
      return result;
    case PG_PERMUTE:
      result.value = permute (expr, args);
      return result;
    case PG_SELECT:
      result.value = pg_ite (pg_is_zero (args[0]), args[2], args[1]);
      return result;
    case PG_CHECKED_PLUS:
    case PG_CHECKED_MINUS:
    case PG_CHECKED_TIMES:
      return pg_apply_integer (expr, args);
    default:
      return expr->type->lane && expr->operation <= PG_COMPARE
	       ? apply_to_lanes (expr, args)
	       : apply_to_numbers (expr, args);
    }
}

struct pg_result
pg_apply (struct pg_terms *terms, const struct pg_expr *expr,
	  struct pg_term **args, struct pg_term *memory)
{
  enum pg_operation op = expr->operation;
  const struct pg_type *lane = expr->type->lane;
  bool commutes = op == PG_MIN || op == PG_MAX
		    ? lane && lane->kind == PG_TYPE_INTEGER
		    : op == PG_PLUS || op == PG_TIMES
			|| (op >= PG_BIT_AND && op <= PG_BIT_XOR);
  if ((op >= PG_SANITIZED_PLUS
       || (commutes && expr->type->kind == PG_TYPE_OPAQUE))
      && expr->n_operands == 2 && args[0]->id > args[1]->id)
    return pg_apply (terms, expr, (struct pg_term *[]){ args[1], args[0] },
		     memory);
  struct pg_result result = apply_modelled (expr, args);
  if (result.value)
    return result;
  result = apply_unmodelled (terms, expr, args, memory);
  if (!expr->greatest)
    return result;
  struct pg_term *greatest
    = pg_wide_constant (terms, expr->type->width, expr->greatest->words);
  result.granted = expr->is_greatest
		     ? pg_eq (result.value, greatest)
		     : pg_at_most (result.value, greatest, false);
  return result;
}
