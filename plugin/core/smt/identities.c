/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Local identities, applied as each term is built.  Every rule holds for all
   values of its arguments.  Each function returns null if no rule applies.

   The canonical forms are these.  A constant is the second argument of a
   commutative operator or a comparison, and is added last.  A single bit is
   tested with PG_T_EXTRACT, and the sign with "x < 0".  */

#include "core/smt/identities.h"

#include <assert.h>

#include "core/smt/advice.h"

static const pg_bits all_ones = ~(pg_bits) 0;

static bool
is_negation (const struct pg_term *term)
{
  return term->op == PG_T_SUB && pg_is (term->args[0], 0);
}

/* Whether TERM is OP applied to something and a constant.  */

static bool
has_constant (const struct pg_term *term, enum pg_operator op)
{
  return term->op == op && pg_is_constant (term->args[1]);
}

static bool
is_extension (const struct pg_term *term)
{
  return term->op == PG_T_ZEXT || term->op == PG_T_SEXT;
}

static struct pg_term *
bitwise_identity (enum pg_operator op, struct pg_term *a, struct pg_term *b)
{
  if (pg_is (b, 0))
    return op == PG_T_AND ? b : a;
  if (pg_is (b, all_ones))
    return op == PG_T_AND ? a : op == PG_T_OR ? b : pg_not (a);
  if (a == b)
    return op == PG_T_XOR ? pg_like (a, 0) : a;
  if ((a->op == PG_T_NOT && a->args[0] == b)
      || (b->op == PG_T_NOT && b->args[0] == a))
    return op == PG_T_AND ? pg_like (a, 0) : pg_not (pg_like (a, 0));
  if (!pg_is_constant (b))
    return NULL;
  if (has_constant (a, op))
    return pg_binary (op, a->args[0], pg_binary (op, a->args[1], b));
  /* GCC turns a pair of conversions into such a mask.  */
  for (unsigned width = 8; op == PG_T_AND && width < a->width; width *= 2)
    if (b->attribute == pg_mask (width))
      return pg_resize (pg_extract (a, 0, width), a->width, false);
  if (op == PG_T_AND && (b->attribute & (b->attribute - 1)) == 0)
    {
      unsigned bit = (unsigned) pg_unary (PG_T_CTZ, b)->attribute;
      return pg_ite (pg_extract (a, bit, 1), b, pg_like (b, 0));
    }
  return NULL;
}

static struct pg_term *
add_identity (struct pg_term *a, struct pg_term *b)
{
  if (pg_is (b, 0))
    return a;
  if (has_constant (a, PG_T_ADD))
    return pg_is_constant (b) ? pg_add (a->args[0], pg_add (a->args[1], b))
			      : pg_add (pg_add (a->args[0], b), a->args[1]);
  if (has_constant (b, PG_T_ADD))
    return pg_add (pg_add (a, b->args[0]), b->args[1]);
  if (pg_is_constant (b))
    return NULL;
  if (b->op == PG_T_SUB && b->args[1] == a)
    return b->args[0];
  if (is_negation (a))
    return pg_sub (b, a->args[1]);
  if (is_negation (b))
    return pg_sub (a, b->args[1]);
  return NULL;
}

static struct pg_term *
sub_identity (struct pg_term *a, struct pg_term *b)
{
  if (a == b)
    return pg_like (a, 0);
  if (pg_is (b, 0))
    return a;
  if (pg_is_constant (b))
    return pg_add (a, pg_negate (b));
  if (has_constant (a, PG_T_ADD))
    return pg_add (pg_sub (a->args[0], b), a->args[1]);
  if (has_constant (b, PG_T_ADD))
    return pg_sub (pg_sub (a, b->args[0]), b->args[1]);
  if (pg_is_constant (a) && !pg_is (a, 0))
    return pg_add (pg_negate (b), a);
  if (a->op == PG_T_ADD && (a->args[0] == b || a->args[1] == b))
    return a->args[a->args[0] == b];
  if (b->op == PG_T_SUB && pg_is (a, 0))
    return pg_sub (b->args[1], b->args[0]);
  return NULL;
}

static struct pg_term *
mul_identity (struct pg_term *a, struct pg_term *b)
{
  if (pg_is (b, 0))
    return b;
  if (pg_is (b, 1))
    return a;
  if (pg_is_constant (b) && has_constant (a, PG_T_ADD))
    return pg_add (pg_binary (PG_T_MUL, a->args[0], b),
		   pg_binary (PG_T_MUL, a->args[1], b));
  return pg_undo_division (a, b);
}

static struct pg_term *
division_identity (enum pg_operator op, struct pg_term *a, struct pg_term *b)
{
  bool is_remainder = op == PG_T_UREM || op == PG_T_SREM;
  if (pg_is (b, 1))
    return is_remainder ? pg_like (a, 0) : a;
  if (is_remainder && (pg_is (a, 0) || a == b))
    return pg_like (a, 0);
  if (pg_is (a, 0))
    return pg_resize (pg_is_zero (b), a->width, true);
  return NULL;
}

static struct pg_term *
eq_constant_identity (struct pg_term *a, struct pg_term *b)
{
  struct pg_term *x = a->args[0], *y = a->args[1];
  if (a->op == PG_T_NOT)
    return pg_eq (x, pg_not (b));
  if (has_constant (a, PG_T_ADD))
    return pg_eq (x, pg_sub (b, y));
  if (is_negation (a))
    return pg_eq (y, pg_negate (b));
  if (pg_is (b, 0) && (a->op == PG_T_SUB || a->op == PG_T_XOR))
    return pg_eq (x, y);
  if (pg_is (b, 0) && a->op == PG_T_OR && a->depth <= PG_SHALLOW)
    return pg_and (pg_is_zero (x), pg_is_zero (y));
  if (pg_is (b, 0) && a->op == PG_T_UDIV)
    return pg_less (x, y, false);
  return pg_compare_quotient (PG_T_EQ, a, b);
}

/* Compare narrow values in place of their extensions.  */

static struct pg_term *
narrow_comparison (enum pg_operator op, struct pg_term *a, struct pg_term *b)
{
  if (!is_extension (a))
    return NULL;
  bool is_signed = a->op == PG_T_SEXT;
  struct pg_term *narrow = a->args[0];
  enum pg_operator narrow_op = op == PG_T_SLT && !is_signed ? PG_T_ULT : op;
  if (b->op == a->op && b->args[0]->width == narrow->width)
    return pg_test (narrow_op, narrow, b->args[0]);
  if (!pg_is_constant (b))
    return NULL;
  struct pg_term *narrow_b = pg_extract (b, 0, narrow->width);
  if (pg_resize (narrow_b, b->width, is_signed) == b)
    return pg_test (narrow_op, narrow, narrow_b);
  /* B is out of A's range, so any value of A compares as well as another;
     but unsigned, B lies between the signs.  */
  if (op == PG_T_ULT && is_signed)
    return pg_not (pg_is_negative (narrow));
  return pg_test (op, pg_like (a, 0), b);
}

static struct pg_term *
eq_identity (struct pg_term *a, struct pg_term *b)
{
  if (a == b)
    return pg_truth (a->table, true);
  if (a->width == 1)
    return pg_not (pg_binary (PG_T_XOR, a, b));
  if (pg_is_constant (b))
    {
      struct pg_term *simpler = eq_constant_identity (a, b);
      return simpler ? simpler : narrow_comparison (PG_T_EQ, a, b);
    }
  pg_bits a_offset, b_offset;
  if (pg_split_offset (a, &a_offset) == pg_split_offset (b, &b_offset))
    return pg_truth (a->table, a_offset == b_offset);
  return narrow_comparison (PG_T_EQ, a, b);
}

static struct pg_term *
less_identity (enum pg_operator op, struct pg_term *a, struct pg_term *b)
{
  pg_bits least = op == PG_T_SLT ? pg_top_bit (a->width) : 0;
  if (a == b || pg_is (b, least) || pg_is (a, least - 1))
    return pg_truth (a->table, false);
  if (a->width == 1)
    return op == PG_T_ULT ? pg_and (pg_not (a), b) : pg_and (a, pg_not (b));
  if (pg_is_constant (a))
    return pg_not (pg_test (op, b, pg_like (a, a->attribute + 1)));
  struct pg_term *simpler = pg_compare_quotient (op, a, b);
  return simpler ? simpler : narrow_comparison (op, a, b);
}

/* Without overflow, adding lowers A just if B is negative, and subtracting
   raises it.  */

static struct pg_term *
sum_overflows (bool subtracts, struct pg_term *a, struct pg_term *b)
{
  return pg_binary (PG_T_XOR, pg_is_negative (b),
		    subtracts ? pg_less (a, pg_sub (a, b), true)
			      : pg_less (pg_add (a, b), a, true));
}

static struct pg_term *
product_overflows (struct pg_term *a, struct pg_term *b)
{
  if (!pg_is_constant (b))
    return NULL;
  struct pg_term *least = pg_sign_bit (a), *most = pg_not (least);
  if (pg_is (b, all_ones) || pg_is (b, 0))
    return pg_is (b, 0) ? pg_truth (a->table, false) : pg_eq (a, least);
  bool is_positive = pg_is (pg_is_negative (b), 0);
  return pg_or (
    pg_less (a, pg_binary (PG_T_SDIV, is_positive ? least : most, b), true),
    pg_less (pg_binary (PG_T_SDIV, is_positive ? most : least, b), a, true));
}

static struct pg_term *
ite_identity (struct pg_term *condition, struct pg_term *a, struct pg_term *b)
{
  if (pg_is (condition, 1) || a == b)
    return a;
  if (pg_is (condition, 0))
    return b;
  if (condition->op == PG_T_NOT)
    return pg_ite (condition->args[0], b, a);
  if (a->width == 1)
    return pg_or (pg_and (condition, a), pg_and (pg_not (condition), b));
  return NULL;
}

static struct pg_term *
extract_identity (struct pg_term *a, unsigned low, unsigned width)
{
  assert (low + width <= a->width);
  struct pg_term *x = a->args[0], *y = a->args[1];
  if (width == a->width)
    return a;
  if (a->op == PG_T_EXTRACT)
    return pg_extract (x, (unsigned) a->attribute + low, width);
  if (is_extension (a) && low + width <= x->width)
    return pg_extract (x, low, width);
  if (a->op == PG_T_LOAD && a->width > PG_MAX_CONSTANT_WIDTH / 2)
    return pg_make (PG_T_LOAD, width, (a->attribute + low) % 8, x,
		    pg_add (y, pg_like (y, low)), NULL);
  if (a->op == PG_T_CONCAT && low + width <= y->width)
    return pg_extract (y, low, width);
  if (a->op == PG_T_CONCAT && low >= y->width)
    return pg_extract (x, low - y->width, width);
  if ((has_constant (a, PG_T_LSHR) || has_constant (a, PG_T_ASHR))
      && y->attribute <= a->width - low - width)
    return pg_extract (x, low + (unsigned) y->attribute, width);
  if (width == 1 && low == a->width - 1)
    return pg_is_negative (a);
  return NULL;
}

static struct pg_term *
concat_identity (struct pg_term *high, struct pg_term *low)
{
  if (pg_is (high, 0))
    return pg_resize (low, high->width + low->width, false);
  if (pg_is (low, 0) && has_constant (high, PG_T_ADD))
    return pg_add (pg_concat (high->args[0], low),
		   pg_concat (high->args[1], low));
  return NULL;
}

struct pg_term *
pg_spell_out_disjoint (const struct pg_term *term)
{
  struct pg_term *a = term->args[0], *b = term->args[1];
  return pg_and (
    pg_at_most (pg_like (a, pg_first (term->attribute)), pg_sub (b, a), false),
    pg_at_most (pg_like (a, pg_second (term->attribute)), pg_sub (a, b),
		false));
}

/* An operator on a choice between constants is a choice between results.  The
   operators on floats and memory, which come last, are not folded.  */

static struct pg_term *
distribute_choice (const struct pg_term *term)
{
  struct pg_term *choice = term->args[0], *b = term->args[1];
  if (choice->op != PG_T_ITE || !pg_is_constant (choice->args[1])
      || !pg_is_constant (choice->args[2])
      || (term->arity > 1 && !pg_is_constant (b)) || term->op > PG_T_CONCAT)
    return NULL;
  struct pg_term *results[2];
  for (unsigned i = 0; i < 2; i++)
    results[i] = pg_make (term->op, term->width, term->attribute,
			  choice->args[1 + i], b, NULL);
  return pg_ite (choice->args[0], results[0], results[1]);
}

static struct pg_term *
apply_identity (const struct pg_term *term)
{
  enum pg_operator op = term->op;
  struct pg_term *a = term->args[0], *b = term->args[1], *c = term->args[2];
  switch (op)
    {
    case PG_T_NOT:
      return a->op == PG_T_NOT ? a->args[0] : NULL;
    case PG_T_AND:
    case PG_T_OR:
    case PG_T_XOR:
      return bitwise_identity (op, a, b);
    case PG_T_ADD:
      return a->width == 1 ? pg_binary (PG_T_XOR, a, b) : add_identity (a, b);
    case PG_T_SUB:
      return a->width == 1 ? pg_binary (PG_T_XOR, a, b) : sub_identity (a, b);
    case PG_T_MUL:
      return a->width == 1 ? pg_and (a, b) : mul_identity (a, b);
    case PG_T_UDIV:
    case PG_T_SDIV:
    case PG_T_UREM:
    case PG_T_SREM:
      return division_identity (op, a, b);
    case PG_T_SHL:
    case PG_T_LSHR:
    case PG_T_ASHR:
      return pg_is (a, 0) || pg_is (b, 0) ? a : NULL;
    case PG_T_POPCOUNT:
      return pg_is (a, 0) ? a : NULL;
    case PG_T_CLZ:
    case PG_T_CTZ:
      return pg_is (a, 0) ? pg_like (a, a->width) : NULL;
    case PG_T_EQ:
      return eq_identity (a, b);
    case PG_T_ULT:
    case PG_T_SLT:
      return less_identity (op, a, b);
    case PG_T_ADD_OVERFLOWS:
    case PG_T_SUB_OVERFLOWS:
      return sum_overflows (op == PG_T_SUB_OVERFLOWS, a, b);
    case PG_T_MUL_OVERFLOWS:
      return product_overflows (a, b);
    case PG_T_ITE:
      return ite_identity (a, b, c);
    case PG_T_ZEXT:
    case PG_T_SEXT:
      return a->op == PG_T_ZEXT || a->op == op
	       ? pg_resize (a->args[0], term->width, a->op == PG_T_SEXT)
	       : NULL;
    case PG_T_EXTRACT:
      return extract_identity (a, (unsigned) term->attribute, term->width);
    case PG_T_CONCAT:
      return concat_identity (a, b);
    case PG_T_DISJOINT:
      if (pg_is_constant (pg_sub (b, a)))
	return pg_spell_out_disjoint (term);
      return a->id > b->id ? pg_disjoint (b, pg_second (term->attribute), a,
					  pg_first (term->attribute))
			   : NULL;
    default:
      return NULL;
    }
}

/* OP is no leaf.  */

static unsigned
arity_of (enum pg_operator op)
{
  bool is_unary = op == PG_T_NOT || (op >= PG_T_POPCOUNT && op <= PG_T_CTZ)
		  || (op >= PG_T_ZEXT && op <= PG_T_EXTRACT)
		  || op == PG_T_FLOAT_TO_FLOAT || op == PG_T_SIGNED_TO_FLOAT;
  return is_unary ? 1 : op == PG_T_ITE || op == PG_T_STORE ? 3 : 2;
}

struct pg_term *
pg_make (enum pg_operator op, unsigned width, pg_bits attribute,
	 struct pg_term *a, struct pg_term *b, struct pg_term *c)
{
  if (op == PG_T_SYMBOL)
    return pg_intern (a->table, op, width, attribute, a, b, c);
  const struct pg_term term
    = { attribute,	  op, width, arity_of (op), .args = { a, b, c },
	.table = a->table };
  assert ((term.arity < 2 || b) && (term.arity < 3 || c));
  if (term.arity == 2 && op != PG_T_CONCAT && op != PG_T_LOAD)
    assert (a->width == b->width);
  if (op == PG_T_ITE)
    assert (a->width == 1 && b->width == c->width);
  bool commutes = op == PG_T_AND || op == PG_T_OR || op == PG_T_XOR
		  || op == PG_T_ADD || op == PG_T_MUL || op == PG_T_EQ
		  || op == PG_T_ADD_OVERFLOWS || op == PG_T_MUL_OVERFLOWS;
  if (commutes && pg_goes_second (a, b))
    return pg_make (op, width, attribute, b, a, NULL);

  struct pg_term *simpler
    = pg_is_constant (a) && (term.arity == 1 || pg_is_constant (b))
	? pg_compute_constant (&term)
	: distribute_choice (&term);
  if (!simpler)
    simpler = apply_identity (&term);
  return simpler ? simpler
		 : pg_intern (a->table, op, width, attribute, a, b, c);
}
