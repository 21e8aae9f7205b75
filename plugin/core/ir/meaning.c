/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Compares expressions by their spelling.  */

#include "core/ir/meaning.h"

#include <string.h>

bool
pg_is_invariant (const struct pg_expr *expr)
{
  if (expr->operation == PG_PLUS && expr->type->is_pointer)
    return pg_is_invariant (expr->operands[0])
	   && pg_is_invariant (expr->operands[1]);
  for (unsigned i = 0; expr->operation == PG_PAIR && i < expr->n_operands; i++)
    if (!pg_is_invariant (expr->operands[i]))
      return false;
  return expr->operation == PG_PAIR || expr->operation == PG_CONSTANT
	 || expr->operation == PG_LITERAL || expr->operation == PG_OBJECT;
}

bool
pg_same_expr (const struct pg_expr *a, const struct pg_expr *b)
{
  if (a->operation != b->operation || a->type->width != b->type->width
      || a->number != b->number || a->n_operands != b->n_operands
      || a->object != b->object || a->place != b->place)
    return false;
  if (a->operation == PG_CONSTANT)
    return !memcmp (a->words, b->words,
		    (a->type->width + 63) / 64 * sizeof *a->words);
  for (unsigned i = 0; i < a->n_operands; i++)
    if (a->operands[i]->type->is_signed != b->operands[i]->type->is_signed
	|| !pg_same_expr (a->operands[i], b->operands[i]))
      return false;
  return true;
}

bool
pg_depends_on_rounding (const struct pg_expr *expr)
{
  switch (expr->operation)
    {
    case PG_UNMODELLED:
    case PG_CALL:
    case PG_CONVERT:
    case PG_PLUS:
    case PG_MINUS:
    case PG_TIMES:
    case PG_DIVIDE:
    case PG_POWER:
      break;
    default:
      return false;
    }
  bool depends = expr->type->rounds_dynamically;
  for (unsigned i = 0; i < expr->n_operands; i++)
    depends |= expr->operands[i]->type->rounds_dynamically;
  return depends;
}
