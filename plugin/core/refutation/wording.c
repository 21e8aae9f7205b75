/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Puts a counterexample into the words of the source:
   "with temp = 64, code was 63 and would be 64".  */

#include "core/refutation/refutation.h"

#include <math.h>
#include <string.h>

#include "core/text/violation.h"

enum
{
  MAX_INPUTS = 6,
  MAX_STORES = 4
};

const char *
pg_label (struct pg_run *run, enum pg_side side, unsigned name)
{
  const char *variable = pg_facts_of (run->change, side, name)->variable;
  return variable
	   ? variable
	   : pg_spell_name (&run->arena, run->change->oracle, side, name);
}

struct pg_input
pg_name_for (const struct pg_run *run, const struct pg_term *term)
{
  if (pg_is_symbol (term, PG_SYMBOL_INPUT))
    return *(const struct pg_input *) term->origin;
  if (term->op == PG_T_LOAD || pg_is_symbol (term, PG_SYMBOL_RESULT))
    for (unsigned side = 0; side < PG_SIDES; side++)
      PG_FOR_EACH (binding, run->traces[side].bindings)
	if (run->traces[side].values[binding->name]->bits == term)
	  return (struct pg_input){ side, binding->name };
  return (struct pg_input){ 0 };
}

static bool
can_show (const struct pg_term *term)
{
  return term && term->width && term->width <= PG_MAX_CONSTANT_WIDTH;
}

static bool
is_unfolded (const struct pg_claim *claim, const struct pg_term *term)
{
  PG_FOR_EACH (equation, claim->equations)
    if (equation->symbol == term)
      return true;
  return false;
}

/* Add to EXAMPLE the inputs of TERM.  A temporary is shown only if nothing
   explains it.  */

static void
find_inputs (struct pg_run *run, const struct pg_claim *claim,
	     struct pg_term *term, struct pg_example *example)
{
  if (!pg_first_visit (term))
    return;
  const struct pg_input input = pg_name_for (run, term);
  if (input.name
      && (!is_unfolded (claim, term)
	  || pg_facts_of (run->change, input.side, input.name)->variable))
    {
      if (can_show (term) && example->terms.length < MAX_INPUTS)
	PG_PUSH (&run->arena, example->terms, term);
      return;
    }
  for (unsigned i = 0; i < term->arity; i++)
    find_inputs (run, claim, term->args[i], example);
  PG_FOR_EACH (equation, claim->equations)
    if (equation->symbol == term)
      find_inputs (run, claim, equation->value, example);
}

/* Add to EXAMPLE the contents of both MEMORIES at the latest stores.  */

static void
find_stores (struct pg_run *run, struct pg_term *const memories[PG_SIDES],
	     struct pg_example *example)
{
  for (unsigned side = 0; side < PG_SIDES; side++)
    {
      struct pg_term *store = memories[side];
      for (unsigned n = 0; n < MAX_STORES && store->op == PG_T_STORE;
	   n++, store = store->args[0])
	for (unsigned i = 0; i < PG_SIDES && can_show (store->args[2]); i++)
	  PG_PUSH (&run->arena, example->terms,
		   pg_make (PG_T_LOAD, store->args[2]->width, store->attribute,
			    memories[i], store->args[1], NULL));
    }
}

struct pg_example
pg_plan_witness (struct pg_run *run, const struct pg_charge *charge,
		 const struct pg_claim *claim)
{
  struct pg_example example = { 0 };
  pg_begin_walk (&run->terms);
  for (unsigned i = run->conditions.length; i-- > 0;)
    find_inputs (run, claim, run->conditions.at[i], &example);
  find_inputs (run, claim, claim->goal, &example);
  example.n_inputs = example.terms.length;

  struct pg_term *const *values = charge->obligation.values;
  if (values[PG_AFTER] && values[PG_AFTER]->width == PG_MEMORY_WIDTH)
    find_stores (run, values, &example);
  for (unsigned side = 0; side < PG_SIDES; side++)
    if (can_show (values[side]))
      PG_PUSH (&run->arena, example.terms, values[side]);
  return example;
}

static const char *
spell_float (struct pg_arena *arena, const struct pg_type *type, pg_bits bits)
{
  int fraction_width = (int) (type->width - 1 - type->exponent_width);
  int limit = (int) pg_mask (type->exponent_width);
  int exponent = (int) (bits >> fraction_width) & limit;
  pg_bits fraction = bits & pg_mask ((unsigned) fraction_width);
  const char *sign = bits & pg_top_bit (type->width) ? "-" : "";
  if (exponent == limit)
    return fraction ? "NaN" : pg_format (arena, "%sInf", sign);
  if (exponent)
    fraction |= (pg_bits) 1 << fraction_width;
  long double value
    = ldexpl ((long double) fraction,
	      (exponent ? exponent : 1) - limit / 2 - fraction_width);
  return pg_format (arena, "%s%.*Lg%s", sign, fraction_width * 3 / 10 + 2,
		    value, fraction ? "" : ".0");
}

/* BITS as a value of TYPE; as an unsigned number if that is null.  */

static const char *
spell_value (struct pg_arena *arena, const struct pg_type *type, pg_bits bits)
{
  if (type && type->kind == PG_TYPE_FLOAT)
    return spell_float (arena, type, bits);
  bool is_negative
    = type && type->is_signed && (bits & pg_top_bit (type->width));
  if (is_negative)
    bits = -bits & pg_mask (type->width);
  const char *digits = "";
  do
    digits = pg_format (arena, "%u%s", (unsigned) (bits % 10), digits);
  while (bits /= 10);
  return pg_format (arena, "%s%s", is_negative ? "-" : "", digits);
}

/* The label of input INDEX, with its SSA version if another has it too.  */

static const char *
spell_input (struct pg_run *run, const struct pg_example *example,
	     unsigned index)
{
  const struct pg_input input = pg_name_for (run, example->terms.at[index]);
  const char *label = pg_label (run, input.side, input.name);
  for (unsigned i = 0; i < example->n_inputs; i++)
    {
      const struct pg_input other = pg_name_for (run, example->terms.at[i]);
      if (i != index
	  && !strcmp (label, pg_label (run, other.side, other.name)))
	return pg_spell_name (&run->arena, run->change->oracle, input.side,
			      input.name);
    }
  return label;
}

static const char *
spell_outcome (struct pg_arena *arena, const struct pg_charge *charge,
	       const pg_bits *values, unsigned n_values)
{
  const struct pg_type *type = charge->obligation.type;
  const char *subject = charge->subject ? charge->subject : "memory";
  if (!charge->obligation.values[PG_AFTER])
    return subject;
  if (!charge->obligation.values[PG_BEFORE])
    return pg_format (
      arena, "%s would be %s, which its %s excludes", subject,
      n_values ? spell_value (arena, type, values[0]) : "a value",
      charge->obligation.reason == PG_LEAVES_TYPE ? "type" : "recorded range");
  for (unsigned i = 0; i < n_values; i += 2)
    if (values[i] != values[i + 1])
      return pg_format (arena, "%s was %s and would be %s",
			type ? subject : "a value in memory",
			spell_value (arena, type, values[i]),
			spell_value (arena, type, values[i + 1]));
  return pg_format (arena, "%s would differ", subject);
}

const char *
pg_spell_witness (struct pg_run *run, const struct pg_charge *charge,
		  const struct pg_example *example)
{
  struct pg_arena *arena = &run->arena;
  const char *inputs = "";
  for (unsigned i = 0; i < example->n_inputs; i++)
    {
      const struct pg_input input = pg_name_for (run, example->terms.at[i]);
      const struct pg_type *type
	= pg_facts_of (run->change, input.side, input.name)->type;
      inputs = pg_format (arena, "%s%s%s %s%s, ", inputs, i ? "" : "with ",
			  spell_input (run, example, i),
			  pg_is_uninitialized (example->terms.at[i])
			    ? "uninitialised and holding "
			    : "= ",
			  spell_value (arena, type, example->values[i]));
    }
  return pg_format (arena, "%s%s", inputs,
		    spell_outcome (arena, charge,
				   example->values + example->n_inputs,
				   example->terms.length - example->n_inputs));
}
