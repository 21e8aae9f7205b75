/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Goes by the form of definitions.  A name that is met again is taken not to
   be negative, which is an induction over the execution: each of its earlier
   values was not.  */

#include "core/prove/signs.h"

enum
{
  MAX_NAMES = 48
};

struct survey
{
  struct pg_proof *proof;
  enum pg_side side;
  /* Those that are not negative, if the whole survey succeeds.  */
  pg_numbers assumed;
  unsigned fuel;
};

static bool name_is_not_negative (struct survey *survey, unsigned name);

static bool
is_not_negative (struct survey *survey, const struct pg_expr *expr)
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
      return name_is_not_negative (survey, expr->number);
    case PG_CONSTANT:
      return !(expr->words[(type->width - 1) / 64] >> (type->width - 1) % 64);
    case PG_ABS:
      return cannot_wrap;
    case PG_CONVERT:
      return (is_float
	      || (operands[0]->type->kind == PG_TYPE_INTEGER
		  && operands[0]->type->width < type->width))
	     && is_not_negative (survey, operands[0]);
    case PG_SELECT:
      return is_not_negative (survey, operands[1])
	     && is_not_negative (survey, operands[2]);
    case PG_TIMES:
      if (cannot_wrap && operands[0]->operation == PG_NAME
	  && pg_same_expr (operands[0], operands[1]))
	return true;
      /* Fall through.  */
    case PG_PLUS:
    case PG_DIVIDE:
    case PG_MIN:
      return cannot_wrap && is_not_negative (survey, operands[0])
	     && is_not_negative (survey, operands[1]);
    case PG_MAX:
      /* A NaN, or a zero of the other sign, may let the other through.  */
      if (is_float && (type->has_nans || type->has_signed_zeros))
	return is_not_negative (survey, operands[0])
	       && is_not_negative (survey, operands[1]);
      /* Fall through.  */
    case PG_BIT_AND:
      return is_not_negative (survey, operands[0])
	     || is_not_negative (survey, operands[1]);
    default:
      return false;
    }
}

static bool
definition_is_not_negative (struct survey *survey, unsigned name)
{
  const struct pg_change *change = survey->proof->change;
  const struct pg_oracle *oracle = change->oracle;
  const struct pg_function *fn = change->functions[survey->side];
  const struct pg_phi *phi = pg_defining_phi (fn, name);
  const struct pg_stmt *stmt = pg_defining_stmt (fn, name);
  for (unsigned i = 0; phi && i < phi->n_arguments; i++)
    {
      struct pg_argument argument = phi->arguments[i];
      if (argument.name
	    ? !name_is_not_negative (survey, argument.name)
	    : !argument.constant
		|| !is_not_negative (
		  survey, oracle->constant (oracle->data, argument.constant)))
	return false;
    }
  if (!stmt)
    return phi;
  enum pg_sign sign = pg_facts_of (change, survey->side, name)->sign;
  if (sign == PG_SIGN_OF_ARGUMENT)
    return stmt->n_uses == 1 && name_is_not_negative (survey, stmt->uses[0]);
  const struct pg_expr *value = pg_meaning_of (change, stmt)->value;
  return sign == PG_NEVER_NEGATIVE
	 || (value && is_not_negative (survey, value));
}

static bool
name_is_not_negative (struct survey *survey, unsigned name)
{
  PG_FOR_EACH (assumed, survey->assumed)
    if (*assumed == name)
      return true;
  if (!survey->fuel)
    return false;
  survey->fuel--;
  unsigned length = survey->assumed.length;
  PG_PUSH (&survey->proof->arena, survey->assumed, name);
  if (definition_is_not_negative (survey, name))
    return true;
  survey->assumed.length = length;
  return false;
}

bool
pg_is_never_negative (struct pg_proof *proof, enum pg_side side, unsigned name)
{
  const struct pg_type *type = pg_facts_of (proof->change, side, name)->type;
  struct survey survey = { proof, side, .fuel = MAX_NAMES };
  return (type->kind == PG_TYPE_FLOAT || type->is_signed)
	 && name_is_not_negative (&survey, name);
}
