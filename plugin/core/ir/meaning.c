/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Compares expressions by their spelling.  */

#include "core/ir/meaning.h"

#include <string.h>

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
