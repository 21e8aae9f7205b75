/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Z3 turns each operator into a circuit before it searches, and its step limit
   hardly counts that work.  These estimates do.  */

#include "core/smt/advice.h"

/* The gates of TERM for each pair of bits of its width; 0 if they grow only
   about as the width does.  */

static unsigned
density (const struct pg_term *term)
{
  if (!(term->flags & PG_VARIES))
    return 0;
  switch (term->op)
    {
    case PG_T_MUL:
      return pg_is_constant (term->args[1])
		 && __builtin_popcountll ((uint64_t) term->args[1]->attribute)
		      <= 4
		 && !(term->args[1]->attribute >> 64)
	       ? 0
	       : 2;
    case PG_T_FADD:
    case PG_T_FLOAT_TO_FLOAT:
    case PG_T_SIGNED_TO_FLOAT:
      return 3;
    case PG_T_UDIV:
    case PG_T_SDIV:
    case PG_T_UREM:
    case PG_T_SREM:
    case PG_T_FMUL:
      return 6;
    case PG_T_MUL_OVERFLOWS:
      return 8;
    case PG_T_FDIV:
      return 24;
    default:
      return 0;
    }
}

bool
pg_is_dear (const struct pg_term *term)
{
  return density (term);
}

uint64_t
pg_weight (const struct pg_term *term)
{
  uint64_t width = term->width;
  for (unsigned i = 0; i < term->arity; i++)
    if (term->args[i]->width > width)
      width = term->args[i]->width;
  if (pg_is_dear (term))
    return density (term) * width * width;
  switch (term->op)
    {
    case PG_T_CONSTANT:
    case PG_T_EXTRACT:
    case PG_T_CONCAT:
    case PG_T_ZEXT:
    case PG_T_SEXT:
      return 0;
    case PG_T_POPCOUNT:
    case PG_T_CLZ:
    case PG_T_CTZ:
      return 32 * width;
    case PG_T_MUL:
    case PG_T_SHL:
    case PG_T_LSHR:
    case PG_T_ASHR:
    case PG_T_LOAD:
    case PG_T_STORE:
    case PG_T_DISJOINT:
      return 8 * width;
    default:
      return width;
    }
}
