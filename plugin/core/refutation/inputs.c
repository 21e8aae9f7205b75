/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Chooses the values that a witness shows, and says which are plausible.  */

#include "core/refutation/refutation.h"

enum
{
  MAX_INPUTS = 6,
  MAX_STORES = 4,
  /* Pointers are put this far from null and from each other.  */
  PAGE_BYTES = 0x1000,
  MIN_POINTER_WIDTH = 16,
  MAX_ALIGNMENT = 16
};

struct plan
{
  struct pg_run *run;
  const struct pg_charge *charge;
  const struct pg_claim *claim;
  bool is_for_reader;
  struct pg_example example;
};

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
is_unfolded (const struct pg_claim *claim, const struct pg_term *term)
{
  PG_FOR_EACH (equation, claim->equations)
    if (equation->symbol == term)
      return true;
  return false;
}

/* Whether INPUT says more than the values that it is computed from.  */

static bool
is_worth_showing (const struct plan *plan, struct pg_input input)
{
  struct pg_run *run = plan->run;
  const struct pg_facts *facts
    = pg_facts_of (run->change, input.side, input.name);
  if (!plan->is_for_reader || !pg_source_hook)
    return facts->variable;
  const struct pg_expr *value
    = pg_defining_expr (run->change, input.side, input.name);
  return (value && value->operation == PG_LOAD)
	 || (plan->charge->obligation.reason == PG_RELIES_ON_FACT
	     && facts->assumed_under)
	 || pg_ask_source (
	   run, PG_ASK_VARIABLE,
	   (struct pg_source_item){ input.side, .name = input.name });
}

/* Whether TERM, which INPUT holds, is a load that the outcome shows anyway, or
   the new code's value for a name of the old.  Either would give a name two
   values.  */

static bool
is_outcome (const struct plan *plan, const struct pg_term *term,
	    struct pg_input input)
{
  struct pg_term *const *values = plan->charge->obligation.values;
  return plan->is_for_reader && term->op == PG_T_LOAD
	 && (term == values[PG_BEFORE]
	     || (input.side == PG_AFTER
		 && pg_is_defined (plan->run->change->functions[PG_BEFORE],
				   input.name)));
}

/* Add the inputs of TERM.  A temporary is shown only if nothing explains it.
 */

static void
find_inputs (struct plan *plan, struct pg_term *term)
{
  if (!pg_first_visit (term))
    return;
  const struct pg_input input = pg_name_for (plan->run, term);
  if (input.name && !is_outcome (plan, term, input)
      && (!is_unfolded (plan->claim, term) || is_worth_showing (plan, input)))
    {
      if (pg_can_show (term) && plan->example.terms.length < MAX_INPUTS)
	PG_PUSH (&plan->run->arena, plan->example.terms, term);
      return;
    }
  for (unsigned i = 0; i < term->arity; i++)
    find_inputs (plan, term->args[i]);
  PG_FOR_EACH (equation, plan->claim->equations)
    if (equation->symbol == term)
      find_inputs (plan, equation->value);
}

pg_term_list
pg_latest_stores (struct pg_run *run, const struct pg_obligation *obligation)
{
  pg_term_list stores = { 0 };
  for (unsigned side = 0; side < PG_SIDES; side++)
    {
      struct pg_term *store = obligation->values[side];
      for (unsigned n = 0; store && n < MAX_STORES && store->op == PG_T_STORE;
	   n++, store = store->args[0])
	PG_PUSH (&run->arena, stores, store);
    }
  return stores;
}

struct pg_example
pg_plan_witness (struct pg_run *run, const struct pg_charge *charge,
		 const struct pg_claim *claim, bool for_reader)
{
  struct plan plan = { run, charge, claim, .is_for_reader = for_reader };
  pg_begin_walk (&run->terms);
  for (unsigned i = run->conditions.length; i-- > 0;)
    find_inputs (&plan, run->conditions.at[i]);
  find_inputs (&plan, claim->goal);
  struct pg_example example = plan.example;
  example.n_inputs = example.terms.length;

  struct pg_term *const *values = charge->obligation.values;
  const pg_term_list stores = pg_latest_stores (run, &charge->obligation);
  PG_FOR_EACH (store, stores)
    for (unsigned i = 0; i < PG_SIDES && pg_can_show ((*store)->args[2]); i++)
      PG_PUSH (&run->arena, example.terms,
	       pg_make (PG_T_LOAD, (*store)->args[2]->width,
			(*store)->attribute, values[i], (*store)->args[1],
			NULL));
  for (unsigned side = 0; side < PG_SIDES; side++)
    if (pg_can_show (values[side]))
      PG_PUSH (&run->arena, example.terms, values[side]);
  return example;
}

static bool
is_accessed (const struct pg_run *run, const struct pg_term *pointer)
{
  for (unsigned side = 0; side < PG_SIDES; side++)
    PG_FOR_EACH (access, run->traces[side].accesses)
      if (access->base == pointer || access->pointer == pointer)
	return true;
  return false;
}

pg_term_list
pg_list_wishes (struct pg_run *run, const struct pg_example *example)
{
  pg_term_list pointers = { 0 }, wishes = { 0 };
  /* If one has to be null, let it be one that nothing goes through.  */
  for (unsigned round = 0; round < 2; round++)
    for (unsigned i = 0; i < example->n_inputs; i++)
      {
	struct pg_term *term = example->terms.at[i];
	const struct pg_input input = pg_name_for (run, term);
	if (pg_facts_of (run->change, input.side, input.name)->type->is_pointer
	    && term->width >= MIN_POINTER_WIDTH
	    && is_accessed (run, term) == !round)
	  PG_PUSH (&run->arena, pointers, term);
      }
  PG_FOR_EACH (pointer, pointers)
    PG_PUSH (&run->arena, wishes,
	     pg_at_most (pg_like (*pointer, PAGE_BYTES), *pointer, false));
  for (unsigned i = 0; i < pointers.length; i++)
    {
      struct pg_term *pointer = pointers.at[i];
      PG_PUSH (
	&run->arena, wishes,
	pg_eq (pointer, pg_like (pointer, (pg_bits) PAGE_BYTES * (i + 1))));
      for (unsigned size = MAX_ALIGNMENT; size > 1; size /= 2)
	PG_PUSH (&run->arena, wishes,
		 pg_is_zero (pg_and (pointer, pg_like (pointer, size - 1))));
    }
  return wishes;
}
