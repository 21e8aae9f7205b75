/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Circuits for the operators whose diagrams are small when high bits are
   tested first, and bits of one weight side by side.  WIDTH is that of the
   arguments.  */

#include "core/smt/bdd.h"

#include "core/smt/advice.h"

/* How often two divides VALUE, which is not 0.  */

static unsigned
count_twos (pg_bits value)
{
  return value & 1 ? 0 : 1 + count_twos (value >> 1);
}

/* Whether FACTOR, of WIDTH bits, is small but for its powers of two and its
   top bits.  Those reach few bits of a product, and so cost little.  GCC makes
   them when it divides a negative factor as if it were unsigned.  */

static bool
is_small_factor (pg_bits factor, unsigned width)
{
  factor &= pg_mask (width > PG_FREE_TOP_BITS ? width - PG_FREE_TOP_BITS : 0);
  return !factor || factor >> count_twos (factor) <= PG_MAX_ODD_FACTOR;
}

bool
pg_has_circuit (const struct pg_term *term)
{
  const struct pg_term *a = term->args[0], *b = term->args[1];
  if (term->width == PG_MEMORY_WIDTH || term->width > PG_MAX_CONSTANT_WIDTH
      || (a
	  && (a->width == PG_MEMORY_WIDTH
	      || a->width > PG_MAX_CONSTANT_WIDTH)))
    return false;
  pg_bits constant = b && pg_is_constant (b) ? b->attribute : 0;
  bool is_positive = constant && constant < pg_top_bit (b->width);
  switch (term->op)
    {
    case PG_T_MUL:
      return constant
	     && (is_small_factor (constant, b->width)
		 || is_small_factor (-constant, b->width));
    case PG_T_UDIV:
    case PG_T_SDIV:
      return is_positive && constant >> count_twos (constant) == 1;
    case PG_T_UREM:
    case PG_T_SREM:
      return is_positive
	     && constant >> count_twos (constant) <= PG_MAX_DIVISOR;
    default:
      return term->op <= PG_T_CONCAT && term->op != PG_T_SYMBOL
	     && (term->op < PG_T_POPCOUNT || term->op > PG_T_CTZ)
	     && (term->op < PG_T_ADD_OVERFLOWS
		 || term->op > PG_T_MUL_OVERFLOWS);
    }
}

/* Set SUM, which may be A or B, to A + B, or if SUBTRACTS to A - B.  */

static void
add (unsigned width, const pg_bdd *a, const pg_bdd *b, bool subtracts,
     pg_bdd *sum)
{
  pg_bdd carry = PG_BDD_FALSE;
  for (unsigned i = 0; i < width; i++)
    {
      pg_bdd differs = pg_bdd_xor (a[i], b[i]);
      pg_bdd next = subtracts ? pg_bdd_choose (differs, b[i], carry)
			      : pg_bdd_choose (differs, carry, b[i]);
      sum[i] = pg_bdd_xor (differs, carry);
      carry = next;
    }
}

/* Set RESULT to -A where IS_NEGATIVE, and elsewhere to A.  */

static void
negate_if (unsigned width, pg_bdd is_negative, const pg_bdd *a, pg_bdd *result)
{
  pg_bdd flips = PG_BDD_FALSE;
  for (unsigned i = 0; i < width; i++)
    {
      pg_bdd bit = a[i];
      result[i] = pg_bdd_xor (bit, flips);
      flips = pg_bdd_choose (bit, is_negative, flips);
    }
}

/* A run of ones in FACTOR takes one subtraction and one addition.  */

static void
multiply (unsigned width, const pg_bdd *a, pg_bits factor, pg_bdd *product)
{
  memset (product, 0, width * sizeof *product);
  for (unsigned i = 0; i < width; i++, factor >>= 1)
    if (factor & 1)
      {
	bool subtracts = factor & 2;
	add (width - i, product + i, a, subtracts, product + i);
	factor += subtracts;
      }
}

/* The highest bit in which A and B differ decides a comparison.  */

static pg_bdd
compare (unsigned width, enum pg_operator op, const pg_bdd *a, const pg_bdd *b)
{
  pg_bdd holds = op == PG_T_EQ;
  for (unsigned i = 0; i < width; i++)
    holds = pg_bdd_choose (pg_bdd_xor (a[i], b[i]),
			   op == PG_T_EQ		      ? PG_BDD_FALSE
			   : op == PG_T_SLT && i + 1 == width ? a[i]
							      : b[i],
			   holds);
  return holds;
}

static void
shift (unsigned width, enum pg_operator op, const pg_bdd *a,
       const pg_bdd *count, pg_bdd *result)
{
  pg_bdd fill = op == PG_T_ASHR ? a[width - 1] : PG_BDD_FALSE,
	 is_beyond = PG_BDD_FALSE;
  memcpy (result, a, width * sizeof *a);
  for (unsigned bit = 0, step = 1; bit < width;
       bit++, step *= step < width ? 2 : 1)
    {
      if (step >= width)
	is_beyond = pg_bdd_or (count[bit], is_beyond);
      for (unsigned n = 0; step < width && count[bit] && n < width; n++)
	{
	  /* Each bit is read before it is replaced.  */
	  unsigned i = op == PG_T_SHL ? width - 1 - n : n;
	  pg_bdd moved = n + step >= width
			   ? fill
			   : result[op == PG_T_SHL ? i - step : i + step];
	  result[i] = pg_bdd_choose (count[bit], moved, result[i]);
	}
    }
  for (unsigned i = 0; is_beyond && i < width; i++)
    result[i] = pg_bdd_choose (is_beyond, fill, result[i]);
}

/* Set REST to the unsigned A modulo DIVISOR.  The bits above the powers of two
   in that are added up by their residues.  */

static void
reduce (unsigned width, const pg_bdd *a, pg_bits divisor, pg_bdd *rest)
{
  unsigned twos = count_twos (divisor), odd = (unsigned) (divisor >> twos);
  pg_bdd has_residue[PG_MAX_DIVISOR] = { PG_BDD_TRUE }, next[PG_MAX_DIVISOR];
  for (unsigned i = twos, weight = 1; odd > 1 && i < width;
       i++, weight = 2 * weight % odd)
    {
      for (unsigned r = 0; r < odd; r++)
	next[r] = pg_bdd_choose (a[i], has_residue[(r + odd - weight) % odd],
				 has_residue[r]);
      memcpy (has_residue, next, odd * sizeof *next);
    }
  for (unsigned i = 0; i < width; i++)
    rest[i] = i < twos ? a[i] : PG_BDD_FALSE;
  for (unsigned r = 1; r < odd; r++)
    for (unsigned i = 0; r >> i; i++)
      if (r >> i & 1)
	rest[twos + i] = pg_bdd_or (rest[twos + i], has_residue[r]);
}

/* A signed quotient or remainder is that of the magnitude, with A's sign.  */

static void
divide (unsigned width, enum pg_operator op, const pg_bdd *a, pg_bits divisor,
	pg_bdd *result)
{
  bool is_signed = op == PG_T_SDIV || op == PG_T_SREM;
  pg_bdd is_negative = is_signed ? a[width - 1] : PG_BDD_FALSE;
  pg_bdd magnitude[PG_MAX_CONSTANT_WIDTH];
  negate_if (width, is_negative, a, magnitude);
  unsigned twos = count_twos (divisor);
  if (op == PG_T_UREM || op == PG_T_SREM)
    reduce (width, magnitude, divisor, result);
  else
    for (unsigned i = 0; i < width; i++)
      result[i] = i + twos < width ? magnitude[i + twos] : PG_BDD_FALSE;
  negate_if (width, is_negative, result, result);
}

/* Bit I of TERM, whose operator needs no more than one bit of each argument.
 */

static pg_bdd
build_bit (const struct pg_term *term, const pg_bdd *const args[PG_MAX_ARITY],
	   unsigned i)
{
  const pg_bdd *a = args[0], *b = args[1];
  switch (term->op)
    {
    case PG_T_CONSTANT:
      return term->attribute >> i & 1;
    case PG_T_NOT:
      return pg_bdd_not (a[i]);
    case PG_T_AND:
      return pg_bdd_and (a[i], b[i]);
    case PG_T_OR:
      return pg_bdd_or (a[i], b[i]);
    case PG_T_XOR:
      return pg_bdd_xor (a[i], b[i]);
    case PG_T_ITE:
      return pg_bdd_choose (a[0], b[i], args[2][i]);
    case PG_T_EXTRACT:
      return a[i + term->attribute];
    case PG_T_CONCAT:
      return i < term->args[1]->width ? b[i] : a[i - term->args[1]->width];
    default:
      return i < term->args[0]->width ? a[i]
	     : term->op == PG_T_SEXT  ? a[term->args[0]->width - 1]
				      : PG_BDD_FALSE;
    }
}

void
pg_build_circuit (const struct pg_term *term,
		  const pg_bdd *const args[PG_MAX_ARITY], pg_bdd *bits)
{
  unsigned width = term->arity ? term->args[0]->width : 0;
  const pg_bdd *a = args[0], *b = args[1];
  switch (term->op)
    {
    case PG_T_ADD:
    case PG_T_SUB:
      add (width, a, b, term->op == PG_T_SUB, bits);
      break;
    case PG_T_MUL:
      multiply (width, a, term->args[1]->attribute, bits);
      break;
    case PG_T_UDIV:
    case PG_T_SDIV:
    case PG_T_UREM:
    case PG_T_SREM:
      divide (width, term->op, a, term->args[1]->attribute, bits);
      break;
    case PG_T_SHL:
    case PG_T_LSHR:
    case PG_T_ASHR:
      shift (width, term->op, a, b, bits);
      break;
    case PG_T_EQ:
    case PG_T_ULT:
    case PG_T_SLT:
      *bits = compare (width, term->op, a, b);
      break;
    default:
      for (unsigned i = 0; i < term->width; i++)
	bits[i] = build_bit (term, args, i);
    }
}
