/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The meaning of operations on IEEE floats.  A float is its bits, so that
   comparisons and changes of sign need no theory of floats.  */

#include "core/semantics/numbers.h"

#include "core/smt/advice.h"

static unsigned
fraction_width (const struct pg_type *type)
{
  return type->width - 1 - type->exponent_width;
}

static struct pg_term *
magnitude (struct pg_term *value)
{
  return pg_and (value, pg_not (pg_sign_bit (value)));
}

static struct pg_term *
infinity (const struct pg_type *type, const struct pg_term *like)
{
  return pg_like (like, pg_mask (type->exponent_width)
			  << fraction_width (type));
}

static struct pg_term *
quiet_bit (const struct pg_type *type, const struct pg_term *like)
{
  return pg_like (like, (pg_bits) 1 << (fraction_width (type) - 1));
}

static struct pg_term *
is_infinite (const struct pg_type *type, struct pg_term *value)
{
  return pg_eq (magnitude (value), infinity (type, value));
}

static struct pg_term *
is_zero (struct pg_term *value)
{
  return pg_is_zero (magnitude (value));
}

struct pg_term *
pg_is_nan (const struct pg_type *type, struct pg_term *value)
{
  return pg_less (infinity (type, value), magnitude (value), false);
}

struct pg_term *
pg_is_signalling (const struct pg_type *type, struct pg_term *value)
{
  if (!type->has_nans)
    return pg_truth (value->table, false);
  return pg_and (pg_is_nan (type, value),
		 pg_not (pg_extract (value, fraction_width (type) - 1, 1)));
}

struct pg_term *
pg_float_rank (struct pg_term *value, bool signed_zeros)
{
  struct pg_term *size = magnitude (value);
  return pg_ite (pg_is_negative (value),
		 signed_zeros ? pg_not (size) : pg_negate (size), size);
}

typedef struct pg_term *mapping (const struct pg_type *, struct pg_term *);

static struct pg_term *
map_halves (mapping *map, const struct pg_type *half, struct pg_term *value)
{
  struct pg_term *low = pg_extract (value, 0, half->width);
  struct pg_term *high = pg_extract (value, half->width, half->width);
  return pg_concat (map (half, high), map (half, low));
}

struct pg_term *
pg_canonical (const struct pg_type *type, struct pg_term *value)
{
  if (type->half && type->half->kind == PG_TYPE_FLOAT)
    return map_halves (pg_canonical, type->half, value);
  if (type->kind != PG_TYPE_FLOAT)
    return value;
  struct pg_term *payload = quiet_bit (type, value);
  if (type->has_signalling_nans)
    payload
      = pg_ite (pg_is_signalling (type, value), pg_like (value, 1), payload);
  struct pg_term *nan = pg_or (infinity (type, value), payload);
  struct pg_term *number
    = type->has_signed_zeros
	? value
	: pg_ite (is_zero (value), pg_like (value, 0), value);
  return pg_ite (pg_is_nan (type, value), nan, number);
}

/* Without signed zeros, GCC takes the sign of a NaN not to matter either.  */

struct pg_term *
pg_observable (const struct pg_type *type, struct pg_term *value)
{
  if (type->half && type->half->kind == PG_TYPE_FLOAT)
    return map_halves (pg_observable, type->half, value);
  return type->has_nans && type->has_signed_zeros ? value
						  : pg_canonical (type, value);
}

struct pg_term *
pg_is_not_negative (const struct pg_type *type, struct pg_term *value)
{
  struct pg_term *holds = pg_not (pg_is_negative (value));
  if (type->kind != PG_TYPE_FLOAT)
    return holds;
  if (!type->has_signed_zeros)
    holds = pg_or (holds, is_zero (value));
  return pg_or (holds, pg_is_nan (type, value));
}

struct pg_term *
pg_is_allowed_float (const struct pg_type *type, struct pg_term *value)
{
  struct pg_term *allowed = pg_truth (value->table, true);
  if (type->kind != PG_TYPE_FLOAT || pg_is_constant (value))
    return allowed;
  if (!type->has_nans)
    allowed = pg_not (pg_is_nan (type, value));
  if (!type->has_infinities)
    allowed = pg_and (allowed, pg_not (is_infinite (type, value)));
  return allowed;
}

static struct pg_term *
are_unordered (const struct pg_type *type, struct pg_term *a,
	       struct pg_term *b)
{
  return pg_or (pg_is_nan (type, a), pg_is_nan (type, b));
}

static struct pg_term *
is_less (struct pg_term *a, struct pg_term *b)
{
  return pg_less (pg_float_rank (a, false), pg_float_rank (b, false), true);
}

/* Add to RESULT that its operation traps if A or B is a signalling NaN, as a
   float can be that the old code does not use:

     if (v.is_real && v.real == 1)     =>     if (v.is_real & (v.real == 1)) */

static void
trap_if_signalling (struct pg_result *result, const struct pg_type *type,
		    struct pg_term *a, struct pg_term *b)
{
  struct pg_term **safe_if = &result->safe_if[pg_trap_of_signalling (type)];
  *safe_if = pg_both (*safe_if, pg_not (pg_or (pg_is_signalling (type, a),
					       pg_is_signalling (type, b))));
}

static struct pg_result
compare (const struct pg_expr *expr, struct pg_term *a, struct pg_term *b)
{
  const struct pg_type *type = expr->operands[0]->type;
  unsigned wanted = expr->number;
  struct pg_term *unordered = are_unordered (type, a, b);
  struct pg_term *equal
    = pg_eq (pg_float_rank (a, false), pg_float_rank (b, false));
  struct pg_term *test
    = pg_ite (unordered, pg_truth (a->table, wanted & PG_UNORDERED),
	      pg_has_outcome (wanted, is_less (a, b), equal, is_less (b, a)));
  struct pg_result result
    = { .value = pg_resize (test, expr->type->width, expr->type->is_signed) };

  /* Only <, <=, >, >= and <> trap on a quiet NaN.  */
  bool is_quiet = (wanted & PG_UNORDERED) || wanted == PG_EQUAL
		  || wanted == (PG_LESS | PG_EQUAL | PG_GREATER);
  if (type->may_trap && is_quiet)
    trap_if_signalling (&result, type, a, b);
  else if (type->may_trap && type->has_nans)
    result.safe_if[PG_TRAP] = pg_not (unordered);
  return result;
}

/* GCC does not say which operand MIN_EXPR and MAX_EXPR give for a NaN or for
   two zeros.  */

static struct pg_result
choose_extreme (const struct pg_expr *expr, struct pg_term *a,
		struct pg_term *b)
{
  struct pg_term *is_open = pg_or (are_unordered (expr->type, a, b),
				   pg_and (is_zero (a), is_zero (b)));
  struct pg_term *choice
    = pg_symbol (a->table, PG_SYMBOL_CHOICE, expr->operation, 1, 0, a, b);
  struct pg_term *prefers_a
    = expr->operation == PG_MIN ? is_less (a, b) : is_less (b, a);
  return (struct pg_result){ .value = pg_ite (
			       pg_ite (is_open, choice, prefers_a), a, b) };
}

/* Whether OP on A and B is invalid or divides by zero.  */

static struct pg_term *
raises_exception (const struct pg_type *type, enum pg_operator op,
		  struct pg_term *a, struct pg_term *b)
{
  struct pg_term *a_infinite = is_infinite (type, a);
  struct pg_term *b_infinite = is_infinite (type, b);
  struct pg_term *both_infinite = pg_and (a_infinite, b_infinite);
  switch (op)
    {
    case PG_T_FADD:
      return pg_and (both_infinite, pg_not (pg_eq (a, b)));
    case PG_T_FMUL:
      return pg_or (pg_and (a_infinite, is_zero (b)),
		    pg_and (b_infinite, is_zero (a)));
    default:
      return pg_or (both_infinite,
		    pg_and (is_zero (b), pg_less (magnitude (a),
						  infinity (type, a), false)));
    }
}

/* VALUE, the result of the operation KEY on A and B.  If that is a NaN, IEEE
   754 says only that it is quiet, so its other bits are a free choice.  */

static struct pg_term *
with_open_nan (const struct pg_type *type, struct pg_term *value, uint64_t key,
	       struct pg_term *a, struct pg_term *b)
{
  struct pg_term *choice
    = pg_symbol (a->table, PG_SYMBOL_CHOICE, key, type->width, 0, a, b);
  struct pg_term *nan
    = pg_or (choice, pg_or (infinity (type, value), quiet_bit (type, value)));
  return pg_ite (pg_is_nan (type, value), nan, value);
}

/* OP on A and B, which is null for a conversion.  */

static struct pg_result
round_result (const struct pg_expr *expr, enum pg_operator op,
	      struct pg_term *a, struct pg_term *b)
{
  const struct pg_type *from = expr->operands[0]->type, *to = expr->type;
  bool converts = op == PG_T_FLOAT_TO_FLOAT || op == PG_T_SIGNED_TO_FLOAT;
  uint64_t key = pg_pair (from->id << 8 | op, to->id);
  if ((op == PG_T_FADD || op == PG_T_FMUL) && pg_goes_second (a, b))
    return round_result (expr, op, b, a);
  if (op == PG_T_FMUL && a == b && a->op == PG_T_AND
      && a == magnitude (a->args[0]))
    return round_result (expr, op, a->args[0], a->args[0]);
  /* Zero times a NaN or an infinity is no zero.  */
  bool may_regroup
    = !converts && (op == PG_T_FDIV ? to->may_invert : to->may_regroup)
      && (op == PG_T_FADD || !(to->has_nans || to->has_infinities)
	  || !pg_is (pg_or (is_zero (a), is_zero (b)), 1));
  if (may_regroup)
    return (struct pg_result){ .value
			       = pg_symbol (a->table, PG_SYMBOL_REGROUPED,
					    pg_pair (op, to->exponent_width),
					    to->width, PG_APPROXIMATE, a, b) };
  bool rounds
    = !converts || fraction_width (to) < fraction_width (from)
      || to->exponent_width < from->exponent_width
      || (from->kind == PG_TYPE_INTEGER && fraction_width (to) < a->width - 1);
  bool is_exact = to->is_exact || !rounds;
  struct pg_result result
    = { .value
	= is_exact ? pg_make (
	    op, to->width, pg_pair (to->exponent_width, from->exponent_width),
	    a, b, NULL)
		   : pg_symbol (a->table, PG_SYMBOL_FUNCTION, ~key, to->width,
				PG_APPROXIMATE, a, b) };
  if (is_exact && to->has_nans && from->kind == PG_TYPE_FLOAT)
    result.value = with_open_nan (to, result.value, key, a, b);
  if (!to->may_trap)
    return result;

  if (!converts)
    result.safe_if[PG_TRAP] = pg_not (raises_exception (from, op, a, b));
  trap_if_signalling (&result, from, a, converts ? a : b);
  result.granted = pg_not (pg_is_signalling (to, result.value));
  if (rounds)
    result.safe_if[PG_OTHER_TRAP]
      = pg_symbol (a->table, PG_SYMBOL_DOMAIN, ~key, 1, PG_APPROXIMATE, a, b);
  return result;
}

static struct pg_result
convert (const struct pg_expr *expr, struct pg_term *a)
{
  const struct pg_type *from = expr->operands[0]->type, *to = expr->type;
  if (to->kind != PG_TYPE_FLOAT)
    return (struct pg_result){ 0 };
  if (from->kind == PG_TYPE_INTEGER)
    {
      /* The result depends on the number alone, not on its width.  */
      struct pg_term *wide = pg_resize (a, a->width + 1, from->is_signed);
      if (wide->op == PG_T_SEXT || wide->op == PG_T_ZEXT)
	wide = pg_resize (wide, wide->args[0]->width + 1, true);
      return round_result (expr, PG_T_SIGNED_TO_FLOAT, wide, NULL);
    }
  if (from->width == to->width && from->exponent_width == to->exponent_width)
    return (struct pg_result){ .value = a };
  return round_result (expr, PG_T_FLOAT_TO_FLOAT, a, NULL);
}

static struct pg_result
apply (const struct pg_expr *expr, struct pg_term *a, struct pg_term *b)
{
  struct pg_result result = { 0 };
  switch (expr->operation)
    {
    case PG_CONVERT:
      return convert (expr, a);
    case PG_COMPARE:
      return compare (expr, a, b);
    case PG_MIN:
    case PG_MAX:
      return choose_extreme (expr, a, b);
    case PG_PLUS:
      return round_result (expr, PG_T_FADD, a, b);
    case PG_MINUS:
      return round_result (expr, PG_T_FADD, a,
			   pg_binary (PG_T_XOR, b, pg_sign_bit (b)));
    case PG_TIMES:
      return round_result (expr, PG_T_FMUL, a, b);
    case PG_DIVIDE:
      return round_result (expr, PG_T_FDIV, a, b);
    case PG_POWER:
      if (expr->type->may_regroup && pg_is_constant (b) && b->attribute < 16)
	for (unsigned i = 0; i < b->attribute; i++)
	  result.value
	    = i ? round_result (expr, PG_T_FMUL, result.value, a).value : a;
      break;
    case PG_NEGATE:
      result.value = pg_binary (PG_T_XOR, a, pg_sign_bit (a));
      break;
    case PG_ABS:
      result.value = magnitude (a);
      break;
    case PG_COPY_SIGN:
      result.value = pg_ite (pg_is_negative (b), pg_or (a, pg_sign_bit (a)),
			     magnitude (a));
      break;
    default:
      break;
    }
  return result;
}

struct pg_result
pg_apply_float (const struct pg_expr *expr, struct pg_term **args)
{
  struct pg_result result = apply (expr, args[0], args[expr->n_operands > 1]);
  if (!result.value)
    return result;
  result.granted
    = pg_both (result.granted, pg_is_allowed_float (expr->type, result.value));
  for (unsigned i = 0; i < expr->n_operands; i++)
    result.granted = pg_both (
      result.granted, pg_is_allowed_float (expr->operands[i]->type, args[i]));
  return result;
}
