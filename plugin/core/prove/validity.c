/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A _Bool has spare bits, and under -ffinite-math-only a float has patterns
   that are taken not to occur.  An unset variable or unset memory can hold
   anything.  Such a value may be copied, but the result of computing with it
   can be anything too, even where no valid value would have mattered.  */

#include "core/prove/validity.h"

#include "core/prove/uses.h"

enum
{
  /* So many copies are followed back to their source.  */
  MAX_COPIES = 32
};

static bool
lacks_floats (const struct pg_type *type)
{
  return type->half ? lacks_floats (type->half)
		    : type->kind == PG_TYPE_FLOAT
			&& (!type->has_nans || !type->has_infinities);
}

static bool
is_doubtful_view (const struct pg_expr *expr)
{
  return expr->operation == PG_VIEW && lacks_floats (expr->type);
}

bool
pg_may_hold_invalid (const struct pg_place *place)
{
  const struct pg_type *type = place->type;
  return lacks_floats (type)
	 || (type->has_spare_bits && place->size > type->width);
}

struct pg_term *
pg_is_initialised (struct pg_proof *proof, struct pg_term *value)
{
  unsigned name = ((const struct pg_input *) value->origin)->name;
  if (!proof->may_be_unset[name]
      || pg_earlier_uses (proof, name) & 1U << PG_DECIDING_USE)
    return NULL;
  return pg_symbol (value->table, PG_SYMBOL_INITIALISED, name, 1, 0, value,
		    NULL);
}

/* Whether NAME can be a copy of memory that holds no valid value.  SEEN has
   the names that were looked at already.  */

static bool
may_be_unset_memory (struct pg_proof *proof, enum pg_side side, unsigned name,
		     pg_numbers *seen)
{
  const struct pg_function *fn = proof->change->functions[side];
  PG_FOR_EACH (earlier, *seen)
    if (*earlier == name)
      return false;
  if (seen->length == MAX_COPIES)
    return true;
  PG_PUSH (&proof->arena, *seen, name);
  if (pg_uses_confirm_validity (pg_earlier_uses (proof, name)))
    return false;

  const struct pg_phi *phi = pg_defining_phi (fn, name);
  for (unsigned i = 0; phi && i < phi->n_arguments; i++)
    if (phi->arguments[i].name
	&& may_be_unset_memory (proof, side, phi->arguments[i].name, seen))
      return true;
  const struct pg_stmt *stmt = pg_defining_stmt (fn, name);
  if (!stmt)
    return pg_facts_of (proof->change, side, name)->is_from_memory;
  const struct pg_meaning *meaning = pg_meaning_of (proof->change, stmt);
  if (meaning->kind == PG_EFFECT)
    return meaning->is_unmodelled;
  if (meaning->value->operation == PG_LOAD)
    return pg_may_hold_invalid (meaning->value->place);
  if (is_doubtful_view (meaning->value))
    return true;
  for (unsigned i = 0; i < stmt->n_uses; i++)
    if (pg_kind_of_use (meaning, stmt->uses[i]) == PG_COPYING_USE
	&& may_be_unset_memory (proof, side, stmt->uses[i], seen))
      return true;
  return false;
}

/* The core knows nothing of how memory was filled, so this refutes nothing. It
   goes by the spelling of VALUE, since two that are equal in their own bits
   may differ in the spare ones.  */

static struct pg_term *
was_set_in_memory (struct pg_term *value)
{
  return pg_symbol (value->table, PG_SYMBOL_VALID, value->id, 1,
		    PG_APPROXIMATE, NULL, NULL);
}

struct pg_term *
pg_validity_of_input (struct pg_proof *proof, struct pg_term *value)
{
  const struct pg_input *input = value->origin;
  const struct pg_type *type
    = pg_facts_of (proof->change, input->side, input->name)->type;
  if (!type->has_spare_bits && !lacks_floats (type))
    return NULL;
  struct pg_term *is_valid = pg_is_initialised (proof, value);
  pg_numbers seen = { 0 };
  if (!may_be_unset_memory (proof, input->side, input->name, &seen))
    return is_valid;
  return is_valid ? pg_and (is_valid, was_set_in_memory (value))
		  : was_set_in_memory (value);
}

struct pg_term *
pg_validity_of_name (struct pg_proof *proof, enum pg_side side, unsigned name)
{
  if (proof->traces[side].values[name])
    return proof->traces[side].shadows[name].is_valid;
  struct pg_scope at_entry = { proof, .side = side };
  return pg_validity_of_input (proof, pg_evaluate_name (&at_entry, name));
}

struct pg_term *
pg_validity_of_result (struct pg_scope *scope, const struct pg_expr *expr,
		       struct pg_term *value)
{
  if (expr->operation == PG_NAME)
    return pg_validity_of_name (scope->proof, scope->side, expr->number);
  if (expr->operation == PG_LOAD)
    return pg_may_hold_invalid (expr->place) ? was_set_in_memory (value)
					     : NULL;
  if (expr->operation != PG_SELECT)
    return is_doubtful_view (expr) ? was_set_in_memory (value) : NULL;

  struct pg_term *always = pg_truth (value->table, true), *arms[2];
  for (unsigned i = 0; i < 2; i++)
    arms[i] = pg_validity_of_result (scope, expr->operands[1 + i], value);
  if (!arms[0] && !arms[1])
    return NULL;
  return pg_ite (pg_is_zero (pg_evaluate (scope, expr->operands[0])),
		 arms[1] ? arms[1] : always, arms[0] ? arms[0] : always);
}
