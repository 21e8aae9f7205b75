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

bool
pg_compute_constant (const struct pg_term *term, pg_bits *result)
{
  if (term->width > PG_MAX_CONSTANT_WIDTH)
    return false;
  unsigned width = term->args[0]->width;
  pg_bits a = term->args[0]->attribute;
  pg_bits b = term->arity > 1 ? term->args[1]->attribute : 0;
  signed_bits signed_a = as_signed (a, width), signed_b = as_signed (b, width);
  pg_bits value;
  switch (term->op)
    {
    case PG_T_NOT:
      value = ~a;
      break;
    case PG_T_AND:
      value = a & b;
      break;
    case PG_T_OR:
      value = a | b;
      break;
    case PG_T_XOR:
      value = a ^ b;
      break;
    case PG_T_ADD:
      value = a + b;
      break;
    case PG_T_SUB:
      value = a - b;
      break;
    case PG_T_MUL:
      value = a * b;
      break;
    case PG_T_UDIV:
      value = quotient (a, b);
      break;
    case PG_T_UREM:
      value = a - b * quotient (a, b);
      break;
    case PG_T_SDIV:
      value = signed_quotient (signed_a, signed_b);
      break;
    case PG_T_SREM:
      value = a - b * signed_quotient (signed_a, signed_b);
      break;
    case PG_T_SHL:
      value = b < width ? a << b : 0;
      break;
    case PG_T_LSHR:
      value = b < width ? a >> b : 0;
      break;
    case PG_T_ASHR:
      value = (pg_bits) (signed_a >> (b < width ? b : width - 1));
      break;
    case PG_T_POPCOUNT:
    case PG_T_CLZ:
    case PG_T_CTZ:
      value = count_bits (term->op, a, width);
      break;
    case PG_T_EQ:
      value = a == b;
      break;
    case PG_T_ULT:
      value = a < b;
      break;
    case PG_T_SLT:
      value = signed_a < signed_b;
      break;
    case PG_T_ZEXT:
      value = a;
      break;
    case PG_T_SEXT:
      value = (pg_bits) signed_a;
      break;
    case PG_T_EXTRACT:
      value = a >> term->attribute;
      break;
    case PG_T_CONCAT:
      value = a << term->args[1]->width | b;
      break;
    default:
      return false;
    }
  *result = value & pg_mask (term->width);
  return true;
}
