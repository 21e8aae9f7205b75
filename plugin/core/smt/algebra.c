/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tells that two terms differ only in the order and grouping of their
   operands, by subtracting one from the other.  Each monomial is a product of
   atoms in order of age, and so one term.

   Floats that may be regrouped count as real numbers.  Their constants may be
   folded, so two coefficients may differ by as many roundings as that took. */

#include "core/smt/claim.h"

#include <math.h>
#include <stdlib.h>

#include "core/smt/advice.h"

/* BITS is for integers.  For floats, VALUE is made of N_CONSTANTS, and SIZE is
   what it would be if nothing cancelled.  */
struct coefficient
{
  pg_bits bits;
  long double value, size;
  int n_constants;
};

/* The coefficients of monomials, each of which notes its place here.  */
struct tally
{
  PG_VECTOR (struct coefficient) sums;
  uint64_t format;
  /* Stands for the empty product.  */
  struct pg_term *one;
  unsigned fuel;
};

/* A product of atoms, and of FACTORS that are still to be expanded.  */
struct product
{
  struct coefficient coefficient;
  unsigned n_atoms, n_factors;
  struct pg_term *atoms[PG_MAX_FACTORS], *factors[PG_MAX_FACTORS];
  bool divides[PG_MAX_FACTORS];
};

static void
add_monomial (struct tally *tally, const struct product *product)
{
  struct pg_term *monomial = product->n_atoms ? product->atoms[0] : tally->one;
  for (unsigned i = 1; i < product->n_atoms; i++)
    monomial = pg_intern (tally->one->table, PG_T_MUL, tally->one->width,
			  tally->format, monomial, product->atoms[i], NULL);
  if (pg_first_visit (monomial) || !tally->sums.length)
    {
      monomial->note.number = tally->sums.length;
      PG_PUSH (tally->one->table->arena, tally->sums,
	       (struct coefficient){ 0 });
    }
  struct coefficient *sum = &tally->sums.at[monomial->note.number];
  sum->bits += product->coefficient.bits;
  sum->value += product->coefficient.value;
  sum->size += fabsl (product->coefficient.value);
  sum->n_constants
    += product->coefficient.n_constants + !product->coefficient.n_constants;
}

static void
insert_atom (struct product *product, struct pg_term *atom)
{
  unsigned i = product->n_atoms++;
  for (; i && product->atoms[i - 1]->id > atom->id; i--)
    product->atoms[i] = product->atoms[i - 1];
  product->atoms[i] = atom;
}

static void
push (struct product *product, struct pg_term *factor, bool divides)
{
  product->divides[product->n_factors] = divides;
  product->factors[product->n_factors++] = factor;
}

static void expand (struct tally *tally, struct product *product);

/* Multiply PRODUCT by A, and add to TALLY what it would be by B times SIGN. */

static void
distribute (struct tally *tally, struct product *product, struct pg_term *a,
	    struct pg_term *b, int sign)
{
  struct product other = *product;
  push (&other, b, false);
  other.coefficient.bits *= (pg_bits) sign;
  other.coefficient.value *= sign;
  expand (tally, &other);
  push (product, a, false);
}

static void
expand_integer (struct tally *tally, struct product *product,
		struct pg_term *factor)
{
  struct pg_term *a = factor->args[0], *b = factor->args[1];
  enum pg_operator op = factor->op;
  if (op == PG_T_CONSTANT)
    product->coefficient.bits *= factor->attribute;
  else if (op == PG_T_ADD || op == PG_T_SUB)
    distribute (tally, product, a, b, op == PG_T_SUB ? -1 : 1);
  else if (op == PG_T_NOT)
    distribute (tally, product, pg_not (pg_like (a, 0)), a, -1);
  else if (op == PG_T_MUL || (op == PG_T_SHL && pg_is_constant (b)))
    {
      push (product, a, false);
      push (product, op == PG_T_MUL ? b : pg_binary (op, tally->one, b),
	    false);
    }
  else
    insert_atom (product, factor);
}

/* The value of the float CONSTANT; a NaN unless it is normal or zero, and no
   wider than a double.  */

static long double
value_of_float (const struct pg_term *constant, unsigned exponent_width)
{
  int digits = (int) (constant->width - exponent_width - 1);
  int all_ones = (1 << exponent_width) - 1;
  int exponent = (int) (constant->attribute >> digits) & all_ones;
  pg_bits fraction = constant->attribute & pg_mask ((unsigned) digits);
  if (!exponent || exponent == all_ones || constant->width > 64)
    return exponent || fraction ? NAN : 0;
  return (constant->attribute >> (constant->width - 1) ? -1 : 1)
	 * ldexpl (1 + ldexpl (fraction, -digits), exponent - all_ones / 2);
}

static void
expand_float (struct tally *tally, struct product *product,
	      struct pg_term *factor)
{
  struct pg_term *a = factor->args[0], *b = factor->args[1];
  bool divides = product->divides[product->n_factors];
  long double value = pg_is_constant (factor)
			? value_of_float (factor, pg_second (tally->format))
			: NAN;
  enum pg_operator op = pg_is_symbol (factor, PG_SYMBOL_REGROUPED)
			  ? pg_first (factor->attribute)
			  : PG_T_SYMBOL;
  bool is_alike = pg_second (factor->attribute) == pg_second (tally->format);
  if (!isnan (value))
    {
      product->coefficient.value *= divides ? 1 / value : value;
      product->coefficient.n_constants += 1 + divides;
    }
  else if (factor->op == PG_T_XOR && b == pg_sign_bit (b))
    {
      product->coefficient.value *= -1;
      push (product, a, divides);
    }
  else if (is_alike && op == PG_T_FADD && !divides)
    distribute (tally, product, a, b, 1);
  else if (is_alike && (op == PG_T_FMUL || op == PG_T_FDIV))
    {
      push (product, a, divides);
      push (product, b, divides != (op == PG_T_FDIV));
    }
  else
    insert_atom (product, divides ? pg_intern (
			    tally->one->table, PG_T_UDIV, tally->one->width,
			    tally->format, tally->one, factor, NULL)
				  : factor);
}

/* Add PRODUCT, which is used up, to TALLY.  */

static void
expand (struct tally *tally, struct product *product)
{
  while (product->n_factors && tally->fuel)
    {
      if (product->n_factors + product->n_atoms == PG_MAX_FACTORS)
	tally->fuel = 1;
      if (--tally->fuel)
	(tally->format ? expand_float : expand_integer) (
	  tally, product, product->factors[--product->n_factors]);
    }
  add_monomial (tally, product);
}

bool
pg_are_same_polynomial (struct pg_term *a, struct pg_term *b, uint64_t format)
{
  if (a == b)
    return true;
  if (a->width != b->width || a->width == PG_MEMORY_WIDTH
      || a->depth > PG_MAX_ALGEBRA_DEPTH || b->depth > PG_MAX_ALGEBRA_DEPTH)
    return false;
  /* As for the lanes of vectors.  */
  if (a->op == PG_T_CONCAT && b->op == PG_T_CONCAT)
    return pg_are_same_polynomial (a->args[1], b->args[1], format)
	   && pg_are_same_polynomial (a->args[0], b->args[0], format);
  if (format ? a->width != pg_first (format)
	     : a->width > PG_MAX_CONSTANT_WIDTH)
    return false;

  struct tally tally = { .format = format,
			 .one = pg_like (a, !format),
			 .fuel = PG_ALGEBRA_FUEL };
  struct product difference = { .coefficient = { 1, 1 } };
  pg_begin_walk (a->table);
  distribute (&tally, &difference, a, b, -1);
  expand (&tally, &difference);
  int digits = (int) (a->width - pg_second (format));
  PG_FOR_EACH (sum, tally.sums)
    if (format ? !isfinite (sum->size)
		   || ldexpl (fabsl (sum->value), digits)
			> sum->size * abs (sum->n_constants - 2)
	       : sum->bits & pg_mask (a->width))
      return false;
  return tally.fuel;
}
