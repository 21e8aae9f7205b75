/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeps a witness to states that an ordinary program can be in.  No proof may
   assume what is added here, but no witness should belie it: that a doubtful
   range holds, that memory holds values of their types, and so on.  What
   cannot be said is marked.  */

#include "core/refutation/refutation.h"

enum
{
  /* So many definitions are followed to see where a value comes from.  */
  MAX_NAMES = 32,
  MAX_UNINITIALIZED_NAMES = 256
};

struct survey
{
  struct pg_run *run;
  const struct pg_charge *charge;
  struct pg_states states;
};

static void
assume (struct survey *survey, struct pg_term *hypothesis)
{
  if (hypothesis && !pg_is (hypothesis, 1))
    PG_PUSH (&survey->run->arena, survey->states.claim.hypotheses, hypothesis);
}

static void
assume_fact (struct survey *survey, struct pg_term *fact)
{
  assume (survey, fact);
  PG_PUSH (&survey->run->arena, survey->states.facts, fact);
}

static void
mark (struct survey *survey, struct pg_term *term)
{
  PG_PUSH (&survey->run->arena, survey->states.marked, term);
}

static bool
is_initialized (struct pg_walk *walk, unsigned name)
{
  const struct pg_function *fn = walk->run->change->functions[walk->side];
  const struct pg_stmt *stmt = pg_defining_stmt (fn, name);
  *(bool *) walk->data |= fn->names[name].is_indeterminate;
  return !fn->names[name].is_indeterminate
	 && ((stmt && stmt->memory_in) || !pg_doubts_at_entry (walk->run, name)
	     || pg_walk_operands (walk, name));
}

bool
pg_may_be_uninitialized (struct pg_run *run, enum pg_side side, unsigned name)
{
  bool is_found = false;
  struct pg_walk walk = { run, side, is_initialized, MAX_UNINITIALIZED_NAMES,
			  .data = &is_found };
  pg_walk_name (&walk, name);
  return is_found;
}

/* Whether the definition of NAME says nothing of its value: it comes from
   outside, or counts up or down from something.  */

static bool
is_free (struct pg_walk *walk, unsigned name)
{
  const struct pg_change *change = walk->run->change;
  const struct pg_function *fn = change->functions[walk->side];
  const struct pg_phi *phi = pg_defining_phi (fn, name);
  const struct pg_stmt *stmt = pg_defining_stmt (fn, name);
  if (pg_facts_of (change, walk->side, name)->is_approximate)
    return false;
  for (unsigned i = 0; phi && i < phi->n_arguments; i++)
    {
      unsigned argument = phi->arguments[i].name;
      if (argument && argument != walk->assumed.at[0] && argument != name
	  && pg_walk_name (walk, argument))
	return true;
    }
  if (!stmt)
    return fn->names[name].is_default && !fn->names[name].is_uninitialized;
  const struct pg_meaning *meaning = pg_meaning_of (change, stmt);
  const struct pg_expr *value = meaning->value;
  if (pg_hides_result (meaning))
    return false;
  if (!value || value->operation == PG_LOAD || value->operation == PG_CALL)
    return true;
  bool is_sum = value->operation == PG_PLUS || value->operation == PG_MINUS
		|| value->operation == PG_POINTER_PLUS;
  for (unsigned i = 0;
       is_sum && value->type->kind == PG_TYPE_INTEGER && i < stmt->n_uses; i++)
    if (pg_walk_name (walk, stmt->uses[i]))
      return true;
  return false;
}

/* INPUT is a PHI that no equation pins down.  It can be any of its old
   arguments if they are constants, and anything if one of them can.  */

static void
bound_phi (struct survey *survey, struct pg_term *input)
{
  struct pg_run *run = survey->run;
  const struct pg_input *origin = input->origin;
  const struct pg_phi *phi
    = pg_defining_phi (run->change->functions[PG_BEFORE], origin->name);
  struct pg_scope scope = { run, .side = PG_BEFORE };
  struct pg_term *is_one = phi ? pg_truth (&run->terms, false) : NULL;
  for (unsigned i = 0; is_one && i < phi->n_arguments; i++)
    is_one = phi->arguments[i].name
	       ? NULL
	       : pg_or (is_one, pg_eq (input, pg_evaluate_argument (
						&scope, phi->arguments[i])));
  struct pg_walk walk = { run, origin->side, is_free, .fuel = MAX_NAMES };
  assume (survey, is_one);
  if (origin->side == PG_BEFORE
      || !(is_one
	   || (!pg_may_be_uninitialized (run, origin->side, origin->name)
	       && pg_walk_name (&walk, origin->name))))
    mark (survey, input);
}

static bool
is_on_old_path (const struct pg_run *run, unsigned b)
{
  PG_FOR_EACH (block, run->traces[PG_BEFORE].blocks)
    if (*block == b)
      return true;
  return false;
}

/* Whether the old path plainly goes round the assumption from which NAME has
   its FACTS, as it does here if C is false:

     if (c)
       {
	 if (n == 0)
	   __builtin_unreachable ();
	 r = x / n;
       }  */

static bool
avoids_assumption (const struct pg_run *run, unsigned name,
		   const struct pg_facts *facts)
{
  const struct pg_function *before = run->change->functions[PG_BEFORE];
  const pg_numbers *path = &run->traces[PG_BEFORE].blocks;
  bool has_branch = false;
  for (unsigned i = 0; facts->assumed_under && i + 1 < path->length; i++)
    {
      const struct pg_stmt *last = pg_last_stmt (&before->blocks[path->at[i]]);
      has_branch |= last && last->handle == facts->assumed_under;
    }
  for (const struct pg_use *use = run->change->uses[name]; has_branch && use;
       use = use->next)
    if (is_on_old_path (run,
			use->edge ? use->edge->source : use->position.block))
      return false;
  return has_branch;
}

static bool
has_input_under_assumption (const struct pg_run *run, struct pg_term *term)
{
  const struct pg_input *input = term->origin;
  if (!pg_first_visit (term))
    return false;
  if (pg_is_symbol (term, PG_SYMBOL_INPUT))
    return avoids_assumption (
      run, input->name, pg_facts_of (run->change, input->side, input->name));
  for (unsigned i = 0; i < term->arity; i++)
    if (has_input_under_assumption (run, term->args[i]))
      return true;
  return false;
}

bool
pg_is_under_assumption (struct pg_run *run, struct pg_term *term)
{
  pg_begin_walk (&run->terms);
  return has_input_under_assumption (run, term);
}

static void
assume_ordinary_value (struct survey *survey, const struct pg_type *type,
		       struct pg_term *value)
{
  assume_fact (survey, pg_fits_type (type, value));
  if (type->has_spare_bits)
    assume_fact (survey, pg_has_clean_bits (value));
}

/* If POINTER is given by the old sum EXPR, it lies in an object, and so not
   near either end of the address space.  */

static void
assume_within_object (struct survey *survey, const struct pg_expr *expr,
		      struct pg_term *pointer)
{
  if (!expr || !expr->type->is_pointer
      || (expr->operation != PG_POINTER_PLUS && expr->operation != PG_PLUS))
    return;
  struct pg_term *quarter = pg_extract (pointer, pointer->width - 2, 2);
  assume_fact (survey, pg_eq (quarter, pg_like (quarter, 1)));
}

/* If BITS is given by the old shift EXPR, its count is in range.  The model
   lets zero be shifted by any count, as GCC does; the language does not.  */

static void
assume_count_in_range (struct survey *survey, const struct pg_expr *expr,
		       struct pg_term *bits)
{
  if (expr
      && (expr->operation == PG_SHIFT_LEFT
	  || expr->operation == PG_SHIFT_RIGHT)
      && (bits->op == PG_T_SHL || bits->op == PG_T_LSHR
	  || bits->op == PG_T_ASHR))
    assume_fact (
      survey,
      pg_less (bits->args[1], pg_like (bits->args[1], bits->width), false));
}

static void
bound_input (struct survey *survey, struct pg_term *input)
{
  struct pg_run *run = survey->run;
  const struct pg_input *origin = input->origin;
  const struct pg_function *fn = run->change->functions[origin->side];
  const struct pg_facts *facts
    = pg_facts_of (run->change, origin->side, origin->name);
  if (survey->charge->obligation.reason != PG_RELIES_ON_FACT
      && pg_may_be_uninitialized (run, origin->side, origin->name))
    {
      /* A pass that works on statements may take it to be what it likes.  */
      if (facts->is_doubtful
	  || (run->change->is_by_statement
	      && survey->charge->obligation.values[PG_BEFORE]))
	mark (survey, input);
      return;
    }
  /* A new PHI of another region stands for some old value, which
     only a prelude would tell.  */
  if (!run->change->is_by_statement && pg_defining_phi (fn, origin->name)
      && !pg_is_defined (run->change->functions[PG_BEFORE], origin->name))
    mark (survey, input);
  assume_ordinary_value (survey, facts->type, input);
  assume_within_object (
    survey, pg_defining_expr (run->change, PG_BEFORE, origin->name), input);

  /* A name that only a PHI mentions may not have been computed, and its facts
     be false of what it would have been.  If it was, it was defined.  */
  struct pg_scope scope = { run, .side = origin->side };
  const struct pg_stmt *stmt = pg_defining_stmt (fn, origin->name);
  const struct pg_expr *value
    = pg_defining_expr (run->change, origin->side, origin->name);
  if (value && !stmt->memory_in && value->operation != PG_CALL
      && !pg_precedes_entry (run, origin->side,
			     fn->names[origin->name].definition))
    {
      pg_evaluate (&scope, value);
      assume (survey, scope.defined_if);
    }
  else if (!avoids_assumption (run, origin->name, facts))
    {
      assume_fact (survey, pg_facts_hold (facts, input));
      if (pg_is_defined (run->change->functions[PG_BEFORE], origin->name))
	assume_fact (
	  survey,
	  pg_facts_hold (pg_facts_of (run->change, PG_BEFORE, origin->name),
			 input));
    }
}

/* BITS may be what EXPR, the conversion of a float to an integer, gives.  That
   is not modelled, but is known for a float that is a small whole number.  */

static void
pin_conversion (struct survey *survey, const struct pg_expr *expr,
		struct pg_term *bits)
{
  struct pg_run *run = survey->run;
  if (!expr || expr->operation != PG_CONVERT
      || expr->type->kind != PG_TYPE_INTEGER
      || !expr->operands[0]->type->is_exact
      || !pg_is_symbol (bits, PG_SYMBOL_FUNCTION))
    return;
  const struct pg_type *real = expr->operands[0]->type;
  const struct pg_expr *operands[] = { expr };
  const struct pg_expr back = { PG_CONVERT, real, 1, .operands = operands };
  unsigned digits = real->width - real->exponent_width;
  bool is_signed = expr->type->is_signed;
  struct pg_term *argument = bits->args[0]->args[1];
  struct pg_term *is_defined
    = pg_apply (&run->terms, expr, &argument, NULL).safe_if[PG_UNDEFINED];
  struct pg_term *is_exact = pg_and (
    is_defined,
    pg_eq (argument, pg_apply (&run->terms, &back, &bits, NULL).value));
  if (digits < bits->width)
    is_exact
      = pg_and (is_exact, pg_eq (bits, pg_resize (pg_extract (bits, 0, digits),
						  bits->width, is_signed)));
  PG_PUSH (&run->arena, survey->states.pins,
	   (struct pg_pin){ bits, is_defined, is_exact });
}

/* Bound what the region loads, or gets from effects, on SIDE.  */

static void
bound_results (struct survey *survey, enum pg_side side)
{
  const struct pg_change *change = survey->run->change;
  const struct pg_trace *trace = &survey->run->traces[side];
  PG_FOR_EACH (binding, trace->bindings)
    {
      const struct pg_expr *value
	= pg_defining_expr (change, side, binding->name);
      struct pg_term *bits = trace->values[binding->name]->bits;
      if (pg_is_symbol (bits, PG_SYMBOL_RESULT)
	  || (value
	      && (value->place || value->operation == PG_VIEW
		  || value->operation == PG_CALL)))
	assume_ordinary_value (
	  survey, pg_facts_of (change, side, binding->name)->type, bits);
      /* The rest of the byte of a _Bool is clear.  */
      if (value && value->place && bits->op == PG_T_EXTRACT && !bits->attribute
	  && bits->args[0]->op == PG_T_LOAD
	  && bits->args[0]->width == value->place->size)
	assume_fact (
	  survey, pg_eq (bits->args[0], pg_resize (bits, bits->args[0]->width,
						   value->type->is_signed)));
      if (side == PG_BEFORE)
	{
	  assume_within_object (survey, value, bits);
	  assume_count_in_range (survey, value, bits);
	}
      pin_conversion (survey, value, bits);
    }
}

/* Each new access is apart from those that alias analysis says it cannot
   reach.  */

static void
assume_objects_apart (struct survey *survey)
{
  const struct pg_trace *traces = survey->run->traces;
  for (unsigned i = 0;
       i < traces[PG_AFTER].accesses.length && i < PG_MAX_ALIASED_ACCESSES;
       i++)
    for (unsigned side = 0; side < PG_SIDES; side++)
      for (unsigned j = 0;
	   j < (side == PG_AFTER ? i : traces[side].accesses.length)
	   && j < PG_MAX_ALIASED_ACCESSES;
	   j++)
	{
	  const struct pg_access *a = &traces[PG_AFTER].accesses.at[i],
				 *b = &traces[side].accesses.at[j];
	  if (a->origin != b->origin
	      && !survey->run->change->oracle->may_overlap (
		a->reference.place, b->reference.place, false))
	    assume (survey, pg_are_apart (a, b));
	}
}

/* Whether the old path plainly reads as one type what it stored as another. */

static bool
breaks_aliasing_rules (const struct pg_run *run)
{
  const struct pg_trace *old = &run->traces[PG_BEFORE];
  PG_FOR_EACH (load, old->accesses)
    {
      const struct pg_access *store = load;
      while (store > old->accesses.at
	     && !(store->reference.is_store
		  && pg_is (pg_are_apart (store, load), 0)))
	store--;
      if (store != load && store->reference.is_store
	  && store->n_overwrites == load->n_overwrites
	  && pg_is (pg_are_apart (store, load), 0)
	  && !run->change->oracle->may_overlap (store->reference.place,
						load->reference.place, true))
	return true;
    }
  return false;
}

/* The old code keeps to its recorded ranges; if the path goes wrong as a
   whole, it is defined to its end; and if values differ, the new code is
   defined, which is required apart.  */

static void
bound_path (struct survey *survey)
{
  const struct pg_obligation *obligation = &survey->charge->obligation;
  const struct pg_trace *traces = survey->run->traces;
  PG_FOR_EACH (old, traces[PG_BEFORE].hazards)
    if (!pg_can_assume (old, obligation)
	&& (old->kind == PG_FALSE_FACT || old->kind == PG_UNDEFINED)
	&& (old->phase <= obligation->phase
	    || survey->charge->is_about_whole_path))
      assume (survey, old->safe_if);
  assume (survey, pg_truth (&survey->run->terms,
			    !breaks_aliasing_rules (survey->run)));
  if (!obligation->values[PG_BEFORE])
    return;
  assume_objects_apart (survey);
  PG_FOR_EACH (hazard, traces[PG_AFTER].hazards)
    if (hazard->kind == PG_UNDEFINED && hazard->phase <= obligation->phase
	&& hazard->reason != PG_RELIES_ON_FACT
	&& hazard->reason != PG_ADDS_OVERLAP && !pg_is (hazard->safe_if, 0))
      assume (survey, hazard->safe_if);
}

struct pg_states
pg_find_states (struct pg_proof *proof, const struct pg_charge *charge)
{
  struct pg_run *run = proof->run;
  const struct pg_obligation *obligation = &charge->obligation;
  struct survey survey = { run, .charge = charge };
  bound_path (&survey);
  for (unsigned side = 0; side < PG_SIDES; side++)
    bound_results (&survey, side);

  struct pg_context *given = pg_context_of_path (proof, obligation);
  unsigned n_given = pg_claim_of (given)->hypotheses.length;
  pg_assume_preludes (given);
  const pg_term_list *hypotheses = &pg_claim_of (given)->hypotheses;
  for (unsigned i = n_given; i < hypotheses->length; i++)
    PG_PUSH (&run->arena, survey.states.definitions, hypotheses->at[i]);

  const struct pg_gathered gathered = pg_gather_context (
    proof, given, pg_full_reach, &survey.states.claim.hypotheses);
  const pg_term_list likely = survey.states.claim.hypotheses;
  survey.states.claim = *pg_claim_of (gathered.context);
  survey.states.marked = gathered.left_out;
  PG_FOR_EACH (hypothesis, likely)
    assume (&survey, *hypothesis);
  PG_FOR_EACH (fact, gathered.facts)
    PG_PUSH (&run->arena, survey.states.facts, *fact);
  PG_FOR_EACH (input, gathered.inputs)
    bound_input (&survey, *input);
  PG_FOR_EACH (phi, gathered.open_phis)
    bound_phi (&survey, *phi);
  PG_FOR_EACH (equation, survey.states.claim.equations)
    if (pg_is_symbol (equation->symbol, PG_SYMBOL_INPUT))
      {
	const struct pg_input *origin = equation->symbol->origin;
	pin_conversion (
	  &survey, pg_defining_expr (run->change, origin->side, origin->name),
	  equation->value);
      }
  return survey.states;
}
