/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds values that cannot be negative by the form of their definitions,
   through loops too.  GCC relies on that to drop the ABS of a sum of squares.
 */

#include "core/context/past.h"

enum
{
  MAX_NAMES = 48
};

static bool
is_not_negative (struct pg_walk *walk, const struct pg_expr *expr)
{
  const struct pg_type *type = expr->type;
  const struct pg_expr *const *operands = expr->operands;
  if (type->kind == PG_TYPE_OPAQUE)
    return false;
  if (type->kind == PG_TYPE_INTEGER && !type->is_signed)
    return true;
  bool is_float = type->kind == PG_TYPE_FLOAT;
  bool cannot_wrap = is_float || type->overflow != PG_OVERFLOW_WRAPS;
  switch (expr->operation)
    {
    case PG_NAME:
      return pg_walk_name (walk, expr->number);
    case PG_CONSTANT:
      return !(expr->words[(type->width - 1) / 64] >> (type->width - 1) % 64);
    case PG_ABS:
      return cannot_wrap;
    case PG_CONVERT:
      return (is_float
	      || (operands[0]->type->kind == PG_TYPE_INTEGER
		  && operands[0]->type->width < type->width))
	     && is_not_negative (walk, operands[0]);
    case PG_TIMES:
      if (cannot_wrap && operands[0]->operation == PG_NAME
	  && pg_same_expr (operands[0], operands[1]))
	return true;
      /* Fall through.  */
    case PG_PLUS:
    case PG_DIVIDE:
    case PG_MIN:
    case PG_MAX:
      return cannot_wrap && is_not_negative (walk, operands[0])
	     && is_not_negative (walk, operands[1]);
    case PG_BIT_AND:
      return is_not_negative (walk, operands[0])
	     || is_not_negative (walk, operands[1]);
    default:
      return false;
    }
}

static bool
definition_is_not_negative (struct pg_walk *walk, unsigned name)
{
  const struct pg_change *change = walk->run->change;
  const struct pg_oracle *oracle = change->oracle;
  const struct pg_function *fn = change->functions[walk->side];
  const struct pg_phi *phi = pg_defining_phi (fn, name);
  const struct pg_stmt *stmt = pg_defining_stmt (fn, name);
  for (unsigned i = 0; phi && i < phi->n_arguments; i++)
    if (!phi->arguments[i].name
	&& !is_not_negative (
	  walk, oracle->constant (oracle->data, phi->arguments[i].constant)))
      return false;
  if (!stmt)
    return phi && pg_walk_operands (walk, name);
  enum pg_sign sign = pg_facts_of (change, walk->side, name)->sign;
  if (sign == PG_SIGN_OF_ARGUMENT)
    return stmt->n_uses == 1 && pg_walk_name (walk, stmt->uses[0]);
  const struct pg_expr *value = pg_meaning_of (change, stmt)->value;
  return sign == PG_NEVER_NEGATIVE || (value && is_not_negative (walk, value));
}

bool
pg_is_never_negative (struct pg_run *run, enum pg_side side, unsigned name)
{
  const struct pg_type *type = pg_facts_of (run->change, side, name)->type;
  struct pg_walk walk
    = { run, side, definition_is_not_negative, .fuel = MAX_NAMES };
  return (type->kind == PG_TYPE_FLOAT || type->is_signed)
	 && pg_walk_name (&walk, name);
}
