/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Follows invalid values through a region.  One may be copied.  What is
   computed from one is indeterminate, even where no valid value would have
   mattered, since later passes go by its type and range:

     r = c ? 1 : b;          =>          r = c | b;

   If C is true and the _Bool B holds 90, R was 1 and is 91.  To branch on an
   invalid value, to divide by it, or to access memory by it is undefined.  */

#include "core/execution/values.h"

enum
{
  /* So many definitions are followed to where their doubts start.  */
  MAX_NAMES = 32
};

/* This goes by the spelling of VALUE, since two that are equal in their own
   bits may differ in the spare ones.  */

struct pg_term *
pg_has_clean_bits (struct pg_term *value)
{
  return pg_symbol (value->table, PG_SYMBOL_VALID, value->id, 1, 0,
		    pg_is_symbol (value, PG_SYMBOL_INPUT) ? value : NULL,
		    NULL);
}

/* Add to the term of WALK what it takes for NAME to be valid.  */

static bool
gather_validity (struct pg_walk *walk, unsigned name)
{
  struct pg_run *run = walk->run;
  unsigned doubts = pg_doubts_at_entry (run, name);
  if (!doubts)
    return true;
  const struct pg_facts *facts = pg_facts_of (run->change, walk->side, name);
  const struct pg_stmt *stmt
    = pg_defining_stmt (run->change->functions[walk->side], name);
  struct pg_term **is_valid = walk->data,
		 *value = pg_input_value (run, walk->side, name);
  struct pg_term *own = pg_both (pg_facts_hold (facts, value),
				 pg_fits_type (facts->type, value));
  *is_valid = pg_both (*is_valid, own);

  bool is_computed
    = stmt && !stmt->memory_in
      && !(pg_own_doubts (run->change, walk->side, name) & PG_DOUBTFUL_BITS);
  /* Later passes would work out a range from those of the operands.  */
  if (is_computed && (!own || (doubts & PG_DOUBTFUL_BITS)))
    return pg_walk_operands (walk, name);
  if (doubts & PG_DOUBTFUL_BITS)
    *is_valid = pg_both (*is_valid, pg_has_clean_bits (value));
  return true;
}

struct pg_term *
pg_validity_of_input (struct pg_run *run, enum pg_side side, unsigned name)
{
  if (!pg_doubts_about (run, name))
    return NULL;
  struct pg_term *value = pg_input_value (run, side, name), *is_valid = NULL;
  const struct pg_input *input = value->origin;
  struct pg_walk walk
    = { run, input->side, gather_validity, MAX_NAMES, .data = &is_valid };
  return pg_walk_name (&walk, name) ? is_valid : pg_has_clean_bits (value);
}

/* The value of NAME, but for its provenance.  */

static struct pg_value
validity_of_name (const struct pg_scope *scope, unsigned name)
{
  const struct pg_value *bound = scope->run->traces[scope->side].values[name];
  if (bound && scope->is_on_path)
    return *bound;
  return (struct pg_value){ .is_valid = pg_validity_of_input (
			      scope->run, scope->side, name) };
}

/* A if CONDITION holds, else B, where null stands for true.  */

static struct pg_term *
choose (struct pg_term *condition, struct pg_term *a, struct pg_term *b)
{
  struct pg_term *always = pg_truth (condition->table, true);
  return a || b ? pg_ite (condition, a ? a : always, b ? b : always) : NULL;
}

static struct pg_value validity_of (struct pg_scope *scope,
				    const struct pg_expr *expr);

static struct pg_value
validity_of_select (struct pg_scope *scope, const struct pg_expr *select)
{
  struct pg_value test = validity_of (scope, select->operands[0]),
		  a = validity_of (scope, select->operands[1]),
		  b = validity_of (scope, select->operands[2]);
  struct pg_term *takes_a
    = pg_not (pg_is_zero (pg_evaluate (scope, select->operands[0])));
  return (struct pg_value){
    .is_valid
    = pg_both (test.is_valid, choose (takes_a, a.is_valid, b.is_valid)),
    .is_determinate = pg_both (
      test.is_valid, choose (takes_a, a.is_determinate, b.is_determinate))
  };
}

/* The validity that EXPR has from its operands.  */

static struct pg_value
validity_of (struct pg_scope *scope, const struct pg_expr *expr)
{
  enum pg_operation operation = expr->operation;
  if (operation == PG_NAME)
    return validity_of_name (scope, expr->number);
  if (operation == PG_SELECT)
    return validity_of_select (scope, expr);
  bool moves_bits
    = operation == PG_VIEW || operation == PG_PART || operation == PG_PAIR;
  struct pg_value result = { 0 };
  /* A callee need not use its arguments.  */
  for (unsigned i = 0; operation != PG_CALL && i < expr->n_operands; i++)
    {
      struct pg_value operand = validity_of (scope, expr->operands[i]);
      result.is_valid = pg_both (result.is_valid, operand.is_valid);
      result.is_determinate
	= pg_both (result.is_determinate,
		   moves_bits ? operand.is_determinate : operand.is_valid);
    }
  return result;
}

struct pg_value
pg_value_of_name (struct pg_scope *scope, unsigned name)
{
  struct pg_value value = validity_of_name (scope, name);
  value.bits = pg_evaluate_name (scope, name);
  value.type = pg_facts_of (scope->run->change, scope->side, name)->type;
  value.sources = pg_sources_of_name (scope, name);
  return value;
}

struct pg_value
pg_value_of (struct pg_scope *scope, const struct pg_expr *expr)
{
  struct pg_term *bits = pg_evaluate (scope, expr);
  const struct pg_place *place = expr->place;
  const struct pg_term *index = place ? pg_table_index (scope, place) : NULL;
  if (index && pg_is_constant (index)
      && index->attribute < place->elements.length)
    return pg_value_of (scope, place->elements.at[index->attribute]);
  struct pg_scope quiet = *scope;
  quiet.is_quiet = true;
  struct pg_value value = validity_of (&quiet, expr);
  value.bits = bits;
  value.type = expr->type;
  value.sources = pg_sources_of (&quiet, expr, bits);
  value.derivation = pg_derive_pointer (scope, expr, bits);
  if (expr->operation == PG_LOAD || expr->operation == PG_VIEW)
    value.is_valid = pg_both (value.is_valid, pg_fits_type (expr->type, bits));
  if (place && pg_loads_spare_bits (place))
    value.is_valid = pg_both (value.is_valid, pg_has_clean_bits (bits));
  return value;
}

void
pg_note_deciding_uses (struct pg_scope *scope)
{
  const struct pg_stmt *stmt = scope->stmt;
  const struct pg_meaning *meaning = pg_meaning_of (scope->run->change, stmt);
  for (unsigned i = 0; i < stmt->n_uses; i++)
    if (meaning->kind == PG_EFFECT
	|| pg_is_decided_by (meaning, stmt->uses[i]))
      pg_add_hazard (scope, (struct pg_hazard){
			      validity_of_name (scope, stmt->uses[i]).is_valid,
			      .reason = PG_RELIES_ON_FACT });
}
