/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The values of operators on constants.  A test for overflow needs none, since
   identities.c makes comparisons of it.  */

#include "core/smt/identities.h"

__extension__ typedef __int128 signed_bits;

static signed_bits
as_signed (pg_bits value, unsigned width)
{
  return (signed_bits) (value & pg_top_bit (width) ? value | ~pg_mask (width)
						   : value);
}

static pg_bits
quotient (pg_bits a, pg_bits b)
{
  return b ? a / b : ~(pg_bits) 0;
}

/* That of the magnitudes, with the sign that the operands lead to.  */

static pg_bits
signed_quotient (signed_bits a, signed_bits b)
{
  pg_bits value = quotient (a < 0 ? -(pg_bits) a : (pg_bits) a,
			    b < 0 ? -(pg_bits) b : (pg_bits) b);
  return (a < 0) != (b < 0) ? -value : value;
}

static unsigned
count_bits (enum pg_operator op, pg_bits value, unsigned width)
{
  unsigned count = 0;
  for (unsigned i = 0; i < width; i++)
    {
      bool is_set = value >> (op == PG_T_CLZ ? width - 1 - i : i) & 1;
      if (is_set && op != PG_T_POPCOUNT)
	break;
      count += is_set || op != PG_T_POPCOUNT;
    }
  return count;
}

struct pg_term *
pg_compute_constant (const struct pg_term *term)
{
  if (term->width > PG_MAX_CONSTANT_WIDTH)
    return NULL;
  unsigned width = term->args[0]->width;
  pg_bits a = term->args[0]->attribute;
  pg_bits b = term->arity > 1 ? term->args[1]->attribute : 0;
  signed_bits signed_a = as_signed (a, width), signed_b = as_signed (b, width);
  switch (term->op)
    {
    case PG_T_NOT:
      return pg_like (term, ~a);
    case PG_T_AND:
      return pg_like (term, a & b);
    case PG_T_OR:
      return pg_like (term, a | b);
    case PG_T_XOR:
      return pg_like (term, a ^ b);
    case PG_T_ADD:
      return pg_like (term, a + b);
    case PG_T_SUB:
      return pg_like (term, a - b);
    case PG_T_MUL:
      return pg_like (term, a * b);
    case PG_T_UDIV:
      return pg_like (term, quotient (a, b));
    case PG_T_UREM:
      return pg_like (term, a - b * quotient (a, b));
    case PG_T_SDIV:
      return pg_like (term, signed_quotient (signed_a, signed_b));
    case PG_T_SREM:
      return pg_like (term, a - b * signed_quotient (signed_a, signed_b));
    case PG_T_SHL:
      return pg_like (term, b < width ? a << b : 0);
    case PG_T_LSHR:
      return pg_like (term, b < width ? a >> b : 0);
    case PG_T_ASHR:
      return pg_like (term,
		      (pg_bits) (signed_a >> (b < width ? b : width - 1)));
    case PG_T_POPCOUNT:
    case PG_T_CLZ:
    case PG_T_CTZ:
      return pg_like (term, count_bits (term->op, a, width));
    case PG_T_EQ:
      return pg_like (term, a == b);
    case PG_T_ULT:
      return pg_like (term, a < b);
    case PG_T_SLT:
      return pg_like (term, signed_a < signed_b);
    case PG_T_ZEXT:
      return pg_like (term, a);
    case PG_T_SEXT:
      return pg_like (term, (pg_bits) signed_a);
    case PG_T_EXTRACT:
      return pg_like (term, a >> term->attribute);
    case PG_T_CONCAT:
      return pg_like (term, a << term->args[1]->width | b);
    default:
      return NULL;
    }
}
