/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The meaning of operations on integers of any width.  */

#include "core/semantics/numbers.h"

static struct pg_result
always (struct pg_term *value)
{
  return (struct pg_result){ .value = value };
}

static struct pg_result
only_if (struct pg_term *value, struct pg_term *condition,
	 enum pg_reason reason)
{
  return (struct pg_result){ value, { condition }, .reason = reason };
}

/* VALUE, computed in TYPE by an operation that OVERFLOWS or not.  A trap
   counts as undefined: GCC is free to drop one, but never to add one.  */

static struct pg_result
unless_overflow (const struct pg_type *type, struct pg_term *value,
		 struct pg_term *overflows)
{
  if (!type->is_signed || type->overflow == PG_OVERFLOW_WRAPS)
    return always (value);
  return only_if (value, pg_not (overflows),
		  type->overflow == PG_OVERFLOW_TRAPS
		    ? PG_ADDS_TRAPPING_OVERFLOW
		    : PG_ADDS_OVERFLOW);
}

static struct pg_result
arithmetic (const struct pg_type *type, enum pg_operator op,
	    enum pg_operator overflow_test, struct pg_term *a,
	    struct pg_term *b)
{
  return unless_overflow (type, pg_binary (op, a, b),
			  pg_test (overflow_test, a, b));
}

struct pg_term *
pg_does_not_wrap (struct pg_term *pointer, struct pg_term *offset)
{
  return pg_eq (pg_less (pg_add (pointer, offset), pointer, false),
		pg_is_negative (offset));
}

static struct pg_result
advance_pointer (const struct pg_type *type, struct pg_term *pointer,
		 struct pg_term *offset)
{
  struct pg_term *sum = pg_add (pointer, offset);
  if (type->overflow == PG_OVERFLOW_WRAPS)
    return always (sum);
  return only_if (sum, pg_does_not_wrap (pointer, offset),
		  PG_ADDS_POINTER_WRAP);
}

static struct pg_result
divide (const struct pg_expr *expr, struct pg_term *a, struct pg_term *b)
{
  bool is_signed = expr->type->is_signed;
  struct pg_term *quotient
    = pg_binary (is_signed ? PG_T_SDIV : PG_T_UDIV, a, b);
  struct pg_term *rest = pg_binary (is_signed ? PG_T_SREM : PG_T_UREM, a, b);
  struct pg_term *safe = pg_not (pg_is_zero (b));
  struct pg_term *is_negative = pg_truth (a->table, false);
  if (is_signed)
    {
      /* This traps on common targets even where overflow wraps.  */
      safe = pg_and (safe, pg_not (pg_and (pg_eq (a, pg_sign_bit (a)),
					   pg_is_zero (pg_not (b)))));
      is_negative
	= pg_binary (PG_T_XOR, pg_is_negative (a), pg_is_negative (b));
    }
  struct pg_term *is_inexact = pg_not (pg_is_zero (rest));
  struct pg_term *down = pg_and (is_inexact, is_negative);
  struct pg_term *up = pg_and (is_inexact, pg_not (is_negative));

  struct pg_term *value = quotient;
  switch (expr->operation)
    {
    case PG_EXACT_DIVIDE:
      /* The second part follows from the first, but not cheaply.  */
      safe = pg_and (pg_and (safe, pg_not (is_inexact)),
		     pg_eq (pg_is_zero (quotient), pg_is_zero (a)));
      break;
    case PG_FLOOR_DIVIDE:
      value = pg_sub (quotient, pg_resize (down, a->width, false));
      break;
    case PG_CEILING_DIVIDE:
      value = pg_add (quotient, pg_resize (up, a->width, false));
      break;
    case PG_MODULO:
      value = rest;
      break;
    case PG_FLOOR_MODULO:
      value = pg_ite (down, pg_add (rest, b), rest);
      break;
    case PG_CEILING_MODULO:
      value = pg_ite (up, pg_sub (rest, b), rest);
      break;
    default:
      break;
    }
  return only_if (value, safe, PG_ADDS_DIVISION);
}

static struct pg_result
shift (const struct pg_expr *expr, struct pg_term *a, struct pg_term *count)
{
  if (count->width < 32)
    count = pg_resize (count, 32, expr->operands[1]->type->is_signed);
  struct pg_term *safe = pg_less (count, pg_like (count, a->width), false);
  /* GCC takes any shift of zero to be zero.  No count traps, unless it is used
     to index the pieces of the value.  */
  if (!expr->type->is_in_memory)
    safe = pg_or (safe, pg_is_zero (a));
  count = pg_resize (count, a->width, false);

  struct pg_term *value;
  if (expr->operation == PG_SHIFT_LEFT)
    value = pg_binary (PG_T_SHL, a, count);
  else if (expr->operation == PG_SHIFT_RIGHT)
    value
      = pg_binary (expr->type->is_signed ? PG_T_ASHR : PG_T_LSHR, a, count);
  else
    {
      struct pg_term *rest = pg_sub (pg_like (a, a->width), count);
      bool left = expr->operation == PG_ROTATE_LEFT;
      value = pg_ite (pg_is_zero (count), a,
		      pg_or (pg_binary (PG_T_SHL, a, left ? count : rest),
			     pg_binary (PG_T_LSHR, a, left ? rest : count)));
    }
  return only_if (value, safe, PG_ADDS_SHIFT);
}

struct pg_term *
pg_has_outcome (unsigned wanted, struct pg_term *less, struct pg_term *equal,
		struct pg_term *greater)
{
  struct pg_term *result = pg_truth (less->table, false);
  if (wanted & PG_LESS)
    result = pg_or (result, less);
  if (wanted & PG_EQUAL)
    result = pg_or (result, equal);
  if (wanted & PG_GREATER)
    result = pg_or (result, greater);
  return result;
}

static struct pg_term *
compare (const struct pg_expr *expr, struct pg_term *a, struct pg_term *b)
{
  bool is_signed = expr->operands[0]->type->is_signed;
  unsigned wanted = expr->number & ~(unsigned) PG_UNORDERED;
  /* Two outcomes are better put as the opposite of the third.  */
  bool invert = __builtin_popcount (wanted) >= 2;
  struct pg_term *test
    = pg_has_outcome (invert ? ~wanted : wanted, pg_less (a, b, is_signed),
		      pg_eq (a, b), pg_less (b, a, is_signed));
  return invert ? pg_not (test) : test;
}

static struct pg_result
count_zeros (const struct pg_expr *expr, struct pg_term **args)
{
  unsigned width = expr->type->width;
  enum pg_operator op
    = expr->operation == PG_LEADING_ZEROS ? PG_T_CLZ : PG_T_CTZ;
  struct pg_term *count = pg_resize (pg_unary (op, args[0]), width, false);
  if (expr->n_operands == 1)
    return only_if (count, pg_not (pg_is_zero (args[0])), PG_COUNTS_ZERO);
  return always (
    pg_ite (pg_is_zero (args[0]), pg_resize (args[1], width, true), count));
}

/* The counts that are defined everywhere, as wide as A.  */

static struct pg_term *
count_bits (enum pg_operation operation, struct pg_term *a)
{
  struct pg_term *one = pg_like (a, 1);
  switch (operation)
    {
    case PG_POPCOUNT:
      return pg_unary (PG_T_POPCOUNT, a);
    case PG_PARITY:
      return pg_and (pg_unary (PG_T_POPCOUNT, a), one);
    case PG_FIRST_SET:
      return pg_ite (pg_is_zero (a), a, pg_add (pg_unary (PG_T_CTZ, a), one));
    default:
      return pg_sub (
	pg_unary (PG_T_CLZ, pg_ite (pg_is_negative (a), pg_not (a), a)), one);
    }
}

struct pg_term *
pg_swap_bytes (struct pg_term *a)
{
  struct pg_term *swapped = pg_extract (a, 0, 8);
  for (unsigned low = 8; low < a->width; low += 8)
    swapped = pg_concat (swapped, pg_extract (a, low, 8));
  return swapped;
}

/* OP on the operands of EXPR, signed and so wide that it cannot overflow.  */

static struct pg_term *
exact_result (const struct pg_expr *expr, enum pg_operator op,
	      struct pg_term **args, unsigned least_width)
{
  unsigned a = args[0]->width, b = args[1]->width;
  unsigned width = (op == PG_T_MUL ? a + b : a > b ? a : b) + 2;
  if (width <= least_width)
    width = least_width + 1;
  return pg_binary (
    op, pg_resize (args[0], width, expr->operands[0]->type->is_signed),
    pg_resize (args[1], width, expr->operands[1]->type->is_signed));
}

static struct pg_term *
fits (struct pg_term *exact, unsigned width, bool is_signed)
{
  return pg_eq (
    pg_resize (pg_extract (exact, 0, width), exact->width, is_signed), exact);
}

static struct pg_term *
saturate (const struct pg_expr *expr, enum pg_operator op,
	  struct pg_term **args)
{
  const struct pg_type *type = expr->type;
  struct pg_term *exact = exact_result (expr, op, args, type->width);
  struct pg_term *least
    = type->is_signed ? pg_sign_bit (args[0]) : pg_like (args[0], 0);
  return pg_ite (fits (exact, type->width, type->is_signed),
		 pg_extract (exact, 0, type->width),
		 pg_ite (pg_is_negative (exact), least, pg_not (least)));
}

static struct pg_term *
check (const struct pg_expr *expr, enum pg_operator op, struct pg_term **args)
{
  unsigned width = expr->type->width / 2;
  struct pg_term *exact = exact_result (expr, op, args, width);
  struct pg_term *overflows = pg_not (fits (exact, width, expr->number));
  /* With a constant factor, this operator becomes a test of range.  */
  struct pg_term *a = exact->args[0], *b = exact->args[1];
  if (exact->op == PG_T_MUL && expr->number && pg_is_constant (b)
      && pg_is (pg_and (fits (a, width, true), fits (b, width, true)), 1))
    overflows = pg_test (PG_T_MUL_OVERFLOWS, pg_resize (a, width, true),
			 pg_resize (b, width, true));
  return pg_concat (pg_resize (overflows, width, false),
		    pg_extract (exact, 0, width));
}

struct pg_result
pg_apply_integer (const struct pg_expr *expr, struct pg_term **args)
{
  const struct pg_type *type = expr->type;
  struct pg_term *a = args[0], *b = args[expr->n_operands > 1];
  bool is_signed = expr->operands[0]->type->is_signed;
  switch (expr->operation)
    {
    case PG_CONVERT:
      return always (pg_resize (a, type->width, is_signed));
    case PG_NEGATE:
      return arithmetic (type, PG_T_SUB, PG_T_SUB_OVERFLOWS, pg_like (a, 0),
			 a);
    case PG_ABS:
      if (!is_signed)
	return always (a);
      return unless_overflow (type,
			      pg_ite (pg_is_negative (a), pg_negate (a), a),
			      pg_eq (a, pg_sign_bit (a)));
    case PG_COMPLEMENT:
      return always (pg_not (a));
    case PG_PLUS:
      return arithmetic (type, PG_T_ADD, PG_T_ADD_OVERFLOWS, a, b);
    case PG_POINTER_PLUS:
      return advance_pointer (type, a, b);
    case PG_MINUS:
      return arithmetic (type, PG_T_SUB, PG_T_SUB_OVERFLOWS, a, b);
    case PG_TIMES:
      return arithmetic (type, PG_T_MUL, PG_T_MUL_OVERFLOWS, a, b);
    case PG_DIVIDE:
    case PG_EXACT_DIVIDE:
    case PG_FLOOR_DIVIDE:
    case PG_CEILING_DIVIDE:
    case PG_MODULO:
    case PG_FLOOR_MODULO:
    case PG_CEILING_MODULO:
      return divide (expr, a, b);
    case PG_MIN:
      return always (pg_ite (pg_less (a, b, type->is_signed), a, b));
    case PG_MAX:
      return always (pg_ite (pg_less (a, b, type->is_signed), b, a));
    case PG_BIT_AND:
      return always (pg_and (a, b));
    case PG_BIT_OR:
      return always (pg_or (a, b));
    case PG_BIT_XOR:
      return always (pg_binary (PG_T_XOR, a, b));
    case PG_SHIFT_LEFT:
    case PG_SHIFT_RIGHT:
    case PG_ROTATE_LEFT:
    case PG_ROTATE_RIGHT:
      return shift (expr, a, b);
    case PG_COMPARE:
      return always (
	pg_resize (compare (expr, a, b), type->width, type->is_signed));
    case PG_POPCOUNT:
    case PG_PARITY:
    case PG_FIRST_SET:
    case PG_REDUNDANT_SIGN_BITS:
      return always (
	pg_resize (count_bits (expr->operation, a), type->width, false));
    case PG_LEADING_ZEROS:
    case PG_TRAILING_ZEROS:
      return count_zeros (expr, args);
    case PG_SWAP_BYTES:
      return always (pg_swap_bytes (pg_resize (a, type->width, is_signed)));
    case PG_SATURATING_PLUS:
      return always (saturate (expr, PG_T_ADD, args));
    case PG_SATURATING_MINUS:
      return always (saturate (expr, PG_T_SUB, args));
    case PG_CHECKED_PLUS:
      return always (check (expr, PG_T_ADD, args));
    case PG_CHECKED_MINUS:
      return always (check (expr, PG_T_SUB, args));
    case PG_CHECKED_TIMES:
      return always (check (expr, PG_T_MUL, args));
    default:
      return always (NULL);
    }
}
