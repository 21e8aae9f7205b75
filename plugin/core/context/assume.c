/* SPDX-License-Identifier: GPL-3.0-or-later */
/* In SSA form, a definition that dominates a point still holds there as an
   equation, since its operands cannot have changed without its running again.
   The same goes for a dominating condition:

     n = m & 7;
     if (m > 0)
       ...          // here n == (m & 7) and m > 0

   For shared names all this is taken from the new code, which is right up to
   here by induction.  */

#include "core/context/context.h"

#include "core/semantics/numbers.h"

struct pg_context
{
  struct pg_past *past;
  struct pg_run *run;
  const struct pg_obligation *obligation;
  struct pg_claim claim;
};

struct pg_context *
pg_new_context (struct pg_past *past, const struct pg_obligation *obligation)
{
  struct pg_context *context
    = PG_NEW (&past->run->arena, struct pg_context, 1);
  *context = (struct pg_context){ past, past->run, obligation,
				  .claim.goal = obligation->goal };
  return context;
}

const struct pg_obligation *
pg_obligation_of (const struct pg_context *context)
{
  return context->obligation;
}

const struct pg_claim *
pg_claim_of (const struct pg_context *context)
{
  return &context->claim;
}

static void
assume (struct pg_context *context, struct pg_term *fact)
{
  if (fact && !pg_is (fact, 1))
    PG_PUSH (&context->run->arena, context->claim.hypotheses, fact);
}

static void
add_equation (struct pg_context *context, struct pg_term *symbol,
	      struct pg_term *value)
{
  PG_PUSH (&context->run->arena, context->claim.equations,
	   (struct pg_equation){ symbol, value });
}

void
pg_assume_context (struct pg_context *context, const struct pg_context *other)
{
  if (other->obligation != context->obligation)
    return;
  PG_FOR_EACH (hypothesis, other->claim.hypotheses)
    assume (context, *hypothesis);
  PG_FOR_EACH (equation, other->claim.equations)
    add_equation (context, equation->symbol, equation->value);
}

void
pg_assume_path (struct pg_context *context, unsigned limit)
{
  const struct pg_run *run = context->run;
  const struct pg_trace *old = &run->traces[PG_BEFORE];
  unsigned first = old->hazards.length;
  for (unsigned n = 0; first && n < limit; first--)
    n += pg_can_assume (&old->hazards.at[first - 1], context->obligation);
  for (unsigned i = first; i < old->hazards.length; i++)
    if (pg_can_assume (&old->hazards.at[i], context->obligation))
      assume (context, old->hazards.at[i].safe_if);
  unsigned n = run->conditions.length;
  for (unsigned i = n > limit ? n - limit : 0; i < n; i++)
    assume (context, run->conditions.at[i]);
}

/* A store may change the type of its memory.  So types tell only that a load
   does not read what an earlier store wrote, and only if nothing else was
   written in between to what it does read.  They never set apart

     id = *(int *) p;
     *(float *) q = 1;  */

void
pg_assume_no_alias (struct pg_context *context, unsigned first,
		    unsigned second)
{
  const struct pg_run *run = context->run;
  const struct pg_oracle *oracle = run->change->oracle;
  const struct pg_trace *old = &run->traces[PG_BEFORE];
  if (first >= second || second >= old->accesses.length)
    return;
  const struct pg_access *a = &old->accesses.at[first],
			 *b = &old->accesses.at[second];
  const struct pg_place *later = b->reference.place;
  struct pg_term *apart = pg_are_apart (a, b);
  /* Storage that was given up may be in use for something else.  */
  if (pg_is_constant (apart) || b->phase > context->obligation->phase
      || a->n_barriers != b->n_barriers)
    return;
  bool by_type = !b->reference.is_store && a->n_overwrites == b->n_overwrites;
  for (const struct pg_access *between = a; between < b; between++)
    if (a->n_deaths != b->n_deaths
	&& pg_ends_storage_of (run, between, a->reference.place))
      return;
    else if (by_type && between != a && between->reference.is_store)
      by_type = !oracle->may_overlap (between->reference.place, later, false);
  if (!oracle->may_overlap (a->reference.place, later, by_type))
    assume (context, apart);
}

void
pg_assume_preludes (struct pg_context *context)
{
  struct pg_run *run = context->run;
  for (unsigned side = 0; side < PG_SIDES; side++)
    PG_FOR_EACH (rerun, context->past->preludes[side])
      {
	const struct pg_value *value = rerun->result;
	if (!value || (!rerun->is_shared && side == PG_BEFORE))
	  continue;
	assume (context,
		pg_eq (pg_input_value (run, side, rerun->name), value->bits));
	if (value->is_valid)
	  assume (context,
		  pg_implies (pg_validity_of_input (run, side, rerun->name),
			      value->is_valid));
      }
}

static unsigned
name_of (const struct pg_term *input)
{
  return ((const struct pg_input *) input->origin)->name;
}

/* A name that only the argument of a PHI mentions may never have been.  */

static bool
was_computed (const struct pg_run *run, enum pg_side side, unsigned name)
{
  const struct pg_name *known = &run->change->functions[side]->names[name];
  return known->is_default || pg_precedes_entry (run, side, known->definition);
}

bool
pg_assume_definition (struct pg_context *context, enum pg_side side,
		      struct pg_term *input)
{
  struct pg_run *run = context->run;
  unsigned name = name_of (input);
  struct pg_scope scope = { run, .side = side };
  const struct pg_expr *definition
    = pg_input_value (run, side, name) == input
	  && pg_defining_stmt (run->change->functions[side], name)
	? pg_definition_at_entry (context->past, side, name)
	: NULL;
  if (!definition)
    return false;
  struct pg_term *value = pg_evaluate (&scope, definition);
  /* An equation would put the dearer term for the cheaper.  */
  if (definition->operation == PG_LOAD)
    assume (context, pg_eq (input, value));
  else
    add_equation (context, input, value);
  pg_derive_pointer (&scope, definition, value);
  if (was_computed (run, side, name))
    assume (context, scope.defined_if);
  return true;
}

/* Assume the hazards that SCOPE collected from code that ran at STMT or later.
   Return false if a call may since have cleared an exception that it raised.
 */

static bool
assume_no_hazards (struct pg_context *context, const struct pg_scope *scope,
		   const struct pg_stmt *stmt)
{
  assume (context, scope->defined_if);
  if (!scope->trapless_if || scope->side != PG_BEFORE
      || !pg_is_trap (context->obligation->kind))
    return true;
  if (pg_may_intervene (context->past, PG_BEFORE, stmt, true))
    return false;
  assume (context, scope->trapless_if);
  return true;
}

struct pg_choice
pg_assume_phi (struct pg_context *context, struct pg_term *input)
{
  struct pg_run *run = context->run;
  const struct pg_input *phi = input->origin;
  struct pg_scope scope = { run, .side = phi->side };
  struct pg_choice choice = pg_phi_as_choice (&scope, phi->name);
  if (!choice.value)
    return choice;
  add_equation (context, input, choice.value);
  if (pg_doubts_about (run, phi->name) & PG_DOUBTFUL_BITS)
    add_equation (context, pg_has_clean_bits (input), choice.is_valid);
  if (choice.is_exact && was_computed (run, phi->side, phi->name))
    choice.is_exact = assume_no_hazards (context, &scope, choice.first_branch);
  return choice;
}

static bool
is_quiet (struct pg_walk *walk, unsigned name)
{
  const struct pg_change *change = walk->run->change;
  return pg_defining_phi (change->functions[walk->side], name)
	   ? pg_walk_operands (walk, name)
	   : pg_facts_of (change, walk->side, name)->is_float_of_program;
}

bool
pg_assume_facts (struct pg_context *context, enum pg_side side,
		 struct pg_term *input)
{
  struct pg_run *run = context->run;
  unsigned name = name_of (input);
  const struct pg_facts *facts = pg_facts_of (run->change, side, name);
  bool is_phi = pg_defining_phi (run->change->functions[side], name);
  /* The facts of a name that was not computed may be false of the value that
     its definition would give.  The old facts of a PHI may be false of its new
     value; see users_cannot_tell.  */
  if (pg_input_value (run, side, name) != input
      || (is_phi && side != ((const struct pg_input *) input->origin)->side)
      || (!was_computed (run, side, name)
	  && (is_phi || pg_definition_at_entry (context->past, side, name))))
    return false;
  struct pg_term *holds = pg_both (pg_facts_hold (facts, input),
				   pg_fits_type (facts->type, input));
  if (holds && pg_doubts_at_entry (run, name))
    return false;
  assume (context, holds);
  struct pg_walk walk = { run, side, is_quiet, .fuel = PG_MAX_USES };
  if (context->obligation->kind == PG_SIGNALLING_TRAP
      && facts->type->kind == PG_TYPE_FLOAT && pg_walk_name (&walk, name))
    assume (context, pg_not (pg_is_signalling (facts->type, input)));
  return true;
}

void
pg_assume_sign (struct pg_context *context, struct pg_term *input)
{
  struct pg_run *run = context->run;
  const struct pg_input *origin = input->origin;
  if (was_computed (run, origin->side, origin->name)
      && pg_is_never_negative (run, origin->side, origin->name))
    assume (
      context,
      pg_is_not_negative (
	pg_facts_of (run->change, origin->side, origin->name)->type, input));
}

/* An object that was accessed has an address after its end.  */

static void
assume_accessed (struct pg_context *context, const struct pg_place *place)
{
  struct pg_scope scope = { context->run, .side = PG_BEFORE };
  if (!place || place->offset < 0 || place->base->operation != PG_NAME)
    return;
  struct pg_term *base = pg_evaluate (&scope, place->base);
  int64_t end
    = place->offset + place->size + pg_readable_margins (place).after;
  assume (context, pg_does_not_wrap (base, pg_like (base, (pg_bits) end / 8)));
}

bool
pg_assume_use (struct pg_context *context, const struct pg_use *use)
{
  struct pg_run *run = context->run;
  if (use->edge || !pg_precedes_entry (run, PG_BEFORE, use->position))
    return true;
  const struct pg_stmt *stmt = pg_user (run->change, use);
  const struct pg_meaning *meaning = pg_meaning_of (run->change, stmt);
  if (!meaning->value)
    return true;
  if (context->obligation->reason == PG_ADDS_POINTER_WRAP)
    {
      assume_accessed (context, meaning->place);
      assume_accessed (context, meaning->value->place);
    }
  struct pg_scope scope = { run, .side = PG_BEFORE };
  if (!stmt->memory_in)
    pg_evaluate (&scope, meaning->value);
  /* That an unknown function was defined says nothing of its operands.  */
  if (scope.defined_if && (scope.defined_if->flags & PG_APPROXIMATE))
    scope.defined_if = NULL;
  return assume_no_hazards (context, &scope, stmt);
}

bool
pg_assume_edge (struct pg_context *context, const struct pg_edge *edge)
{
  struct pg_run *run = context->run;
  const struct pg_change *change = run->change;
  if (edge != run->entry_edge
      && (edge != pg_only_way_in (change, edge->target)
	  || !pg_dominates (&change->dominators[PG_AFTER], edge->target,
			    run->entry[PG_AFTER].block)))
    return false;
  struct pg_scope scope = { run, .side = PG_AFTER };
  struct pg_term *condition = pg_edge_condition (&scope, edge);
  assume (context, condition);
  return condition;
}

void
pg_assume_object (struct pg_context *context, struct pg_term *address,
		  struct pg_term *other)
{
  const struct pg_object *object = address->origin,
			 *second = other ? other->origin : NULL;
  unsigned size = (unsigned) object->size;
  if (!size)
    return;
  if (!other)
    {
      assume (context, pg_disjoint (address, size, pg_like (address, 0), 1));
      assume (context, pg_not (pg_is_zero (address)));
      assume (context, pg_is_zero (pg_and (
			 address, pg_like (address, object->alignment - 1))));
    }
  else if (second->size && second != object && other->width == address->width)
    assume (context,
	    pg_disjoint (other, (unsigned) second->size, address, size));
}
