/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The one rule for accusing.  A term is marked if the model lets it take
   values that the real thing cannot: it is an approximation, or context about
   it was left out.  A witness fixes the terms that are not marked, and stands
   if it then fails the goal whatever the marked ones are.

   So with t = lround (f), which is not modelled, this is refuted by c = 1:

     r = c ? t + 1 : t;          =>          r = t;

   But a rewrite that is wrong only for t = 64 is `unknown'.  */

#include "core/refutation/refutation.h"

#include "core/advice/example.h"
#include "core/base/union-find.h"

struct trial
{
  struct pg_run *run;
  struct pg_states *states;
  /* The approximations that a hypothesis makes exact.  */
  pg_term_list pinned;
  /* By id, terms that share a symbol have one class.  */
  struct pg_partition classes;
  /* The class of the goal and the path.  */
  unsigned question;
  /* What the states have of that class, and its unmarked symbols and loads. */
  struct pg_claim claim;
  pg_term_list leaves;
};

static bool
is_among (const struct pg_term *term, const pg_term_list *terms)
{
  PG_FOR_EACH (other, *terms)
    if (*other == term)
      return true;
  return false;
}

static bool
is_marked (const struct trial *trial, const struct pg_term *term)
{
  return term->op == PG_T_SYMBOL
	 && ((pg_is_approximation (term) && !is_among (term, &trial->pinned))
	     || is_among (term, &trial->states->marked));
}

/* Put TERM into one class with its parts that are not constants.  An unknown
   function may give anything, so its result has nothing to do with them.  */

static void
unite_parts (const struct trial *trial, struct pg_term *term)
{
  if (!pg_first_visit (term)
      || (pg_is_symbol (term, PG_SYMBOL_FUNCTION) && is_marked (trial, term)))
    return;
  for (unsigned i = 0; i < term->arity; i++)
    if (!pg_is_constant (term->args[i]))
      {
	unite_parts (trial, term->args[i]);
	pg_unite (trial->classes, term->args[i]->id, term->id);
      }
}

static bool
is_in_question (const struct trial *trial, const struct pg_term *term)
{
  return pg_class_of (trial->classes, term->id) == trial->question;
}

/* Whether the old code gets here and the goal holds or not, as one term.  */

static struct pg_term *
state_question (const struct pg_run *run, struct pg_term *goal)
{
  PG_FOR_EACH (condition, run->conditions)
    goal = pg_intern (goal->table, PG_T_AND, 1, 0, goal, *condition, NULL);
  return goal;
}

static void
find_classes (struct trial *trial)
{
  const struct pg_claim *claim = &trial->states->claim;
  struct pg_terms *terms = &trial->run->terms;
  struct pg_term *question = state_question (trial->run, claim->goal);
  trial->classes = pg_new_partition (terms->arena, terms->count + 1);
  pg_begin_walk (terms);
  unite_parts (trial, question);
  PG_FOR_EACH (hypothesis, claim->hypotheses)
    unite_parts (trial, *hypothesis);
  PG_FOR_EACH (equation, claim->equations)
    {
      unite_parts (trial, equation->symbol);
      unite_parts (trial, equation->value);
      if (!pg_is_constant (equation->value))
	pg_unite (trial->classes, equation->symbol->id, equation->value->id);
    }
  trial->question = pg_class_of (trial->classes, question->id);
}

static struct pg_term *
definition_of (const struct pg_claim *claim, const struct pg_term *symbol)
{
  PG_FOR_EACH (equation, claim->equations)
    if (equation->symbol == symbol)
      return equation->value;
  return NULL;
}

/* Collect the leaves of TERM, and return whether it holds a mark.  */

static bool
find_leaves (struct trial *trial, struct pg_term *term)
{
  if (!pg_first_visit (term))
    return term->note.number;
  bool has_mark = is_marked (trial, term);
  term->note.number = has_mark;
  if (has_mark)
    return true;
  struct pg_term *definition = definition_of (&trial->states->claim, term);
  if (definition)
    has_mark = find_leaves (trial, definition);
  for (unsigned i = 0; i < term->arity; i++)
    has_mark |= find_leaves (trial, term->args[i]);
  if (!has_mark && !definition && term->width
      && term->width <= PG_MAX_CONSTANT_WIDTH
      && (term->op == PG_T_SYMBOL || term->op == PG_T_LOAD))
    PG_PUSH (&trial->run->arena, trial->leaves, term);
  term->note.number = has_mark;
  return has_mark;
}

/* Keep the hypotheses and equations that bear on the question.  */

static void
narrow_to_question (struct trial *trial)
{
  struct pg_arena *arena = &trial->run->arena;
  const struct pg_claim *claim = &trial->states->claim;
  trial->claim.goal = claim->goal;
  PG_FOR_EACH (equation, claim->equations)
    if (is_in_question (trial, equation->symbol))
      PG_PUSH (arena, trial->claim.equations, *equation);
  PG_FOR_EACH (hypothesis, claim->hypotheses)
    if (is_in_question (trial, *hypothesis))
      PG_PUSH (arena, trial->claim.hypotheses, *hypothesis);
}

/* Collect the leaves of the question, and return whether it holds a mark.  One
   in a hypothesis that has nothing to do with it is harmless.  */

static bool
survey_question (struct trial *trial)
{
  struct pg_claim *claim = &trial->states->claim;
  find_classes (trial);
  /* That is dear, so only those are made exact that matter.  */
  PG_FOR_EACH (pin, trial->states->pins)
    if (is_in_question (trial, pin->value))
      {
	struct pg_arena *arena = &trial->run->arena;
	PG_PUSH (arena, trial->pinned, pin->value);
	PG_PUSH (arena, trial->pinned, pin->is_defined);
	PG_PUSH (arena, claim->hypotheses, pin->condition);
      }
  if (trial->pinned.length)
    find_classes (trial);
  narrow_to_question (trial);
  pg_begin_walk (&trial->run->terms);
  bool has_mark = find_leaves (trial, claim->goal);
  PG_FOR_EACH (hypothesis, trial->claim.hypotheses)
    has_mark |= find_leaves (trial, *hypothesis);
  PG_FOR_EACH (equation, trial->claim.equations)
    has_mark |= find_leaves (trial, equation->symbol);
  return has_mark;
}

/* That the leaves' having the given VALUES is enough for the path to be taken
   and the goal to fail.  */

static struct pg_claim
claim_enough (const struct trial *trial, const pg_bits *values)
{
  struct pg_arena *arena = &trial->run->arena;
  const struct pg_states *states = trial->states;
  struct pg_claim claim = { .goal = pg_not (states->claim.goal) };
  PG_FOR_EACH (equation, trial->claim.equations)
    if (!is_marked (trial, equation->symbol))
      PG_PUSH (arena, claim.equations, *equation);
  PG_FOR_EACH (hypothesis, trial->claim.hypotheses)
    if (is_among (*hypothesis, &states->facts))
      continue;
    else if (is_among (*hypothesis, &states->definitions))
      PG_PUSH (arena, claim.hypotheses, *hypothesis);
    else
      claim.goal = pg_and (claim.goal, *hypothesis);
  PG_FOR_EACH (leaf, trial->leaves)
    PG_PUSH (arena, claim.hypotheses,
	     pg_eq (*leaf, pg_like (*leaf, *values++)));
  return claim;
}

static enum pg_answer
holds_whatever (struct pg_proof *proof, const struct trial *trial,
		const pg_bits *values)
{
  const struct pg_claim claim = claim_enough (trial, values);
  struct pg_example no_example = { 0 };
  return pg_pay_solver (proof,
			pg_solve (&claim, &no_example, proof->solver_budget));
}

/* That each product of two unknowns in TERM has a factor below 4.  */

static struct pg_term *
has_small_factors (struct pg_term *term, struct pg_term *so_far)
{
  if (!pg_first_visit (term))
    return so_far;
  for (unsigned i = 0; i < term->arity; i++)
    so_far = has_small_factors (term->args[i], so_far);
  if ((term->op != PG_T_MUL && term->op != PG_T_MUL_OVERFLOWS)
      || pg_is_constant (term->args[1]))
    return so_far;
  return pg_both (so_far,
		  pg_less (term->args[1], pg_like (term->args[1], 4), false));
}

/* Find a counterexample to CLAIM.  If Z3 gives up, it is most often for
   products that have little to do with it, so try again with small ones.  */

static enum pg_answer
find_example (struct pg_proof *proof, struct pg_claim claim,
	      struct pg_example *example)
{
  enum pg_answer answer
    = pg_pay_solver (proof, pg_solve (&claim, example, proof->solver_budget));
  struct pg_term *are_small = NULL;
  pg_begin_walk (&proof->run->terms);
  for (unsigned i = 0;
       answer == PG_OUT_OF_BUDGET && i < claim.hypotheses.length; i++)
    are_small = has_small_factors (claim.hypotheses.at[i], are_small);
  if (!are_small)
    return answer;
  PG_PUSH (&proof->run->arena, claim.hypotheses, are_small);
  return pg_solve (&claim, example, proof->solver_budget) == PG_FAILS
	   ? PG_FAILS
	   : answer;
}

static bool
have_same_terms (const struct pg_example *a, const struct pg_example *b)
{
  bool are_same = a->terms.length == b->terms.length;
  for (unsigned i = 0; are_same && i < a->terms.length; i++)
    are_same = a->terms.at[i] == b->terms.at[i];
  return are_same;
}

/* EXAMPLE stands.  Put one that reads better in its place, if that does too.
 */

static void
improve_example (const struct trial *trial, const struct pg_charge *charge,
		 bool has_mark, struct pg_example *example)
{
  struct pg_run *run = trial->run;
  const struct pg_claim *claim = &trial->states->claim;
  struct pg_example better = pg_plan_witness (run, charge, claim, true);
  const pg_term_list wishes = pg_list_wishes (run, &better);
  if (!wishes.length && have_same_terms (&better, example))
    return;
  unsigned n_shown = better.terms.length;
  for (unsigned i = 0; has_mark && i < trial->leaves.length; i++)
    PG_PUSH (&run->arena, better.terms, trial->leaves.at[i]);
  PG_FOR_EACH (wish, wishes)
    PG_PUSH (&run->arena, better.terms, *wish);
  if (!pg_find_plausible_example (claim, &better, wishes.length))
    return;
  better.terms.length = n_shown;
  if (has_mark)
    {
      const struct pg_claim enough
	= claim_enough (trial, better.values + n_shown);
      if (pg_solve_for_free (&enough, &(struct pg_example){ 0 }) != PG_HOLDS)
	return;
    }
  *example = better;
}

static void
refute (struct pg_run *run, const struct pg_charge *charge,
	const struct pg_example *example)
{
  struct pg_judgement *judgement = &run->budget.judgement;
  run->budget.has_failed = true;
  run->budget.steps_left = 0;
  judgement->verdict = PG_REFUTED;
  judgement->reason = charge->obligation.reason;
  judgement->witness = pg_spell_witness (run, charge, example);
  for (unsigned side = 0; side < PG_SIDES; side++)
    PG_FOR_EACH (block, run->traces[side].blocks)
      PG_PUSH (&run->arena, judgement->paths[side], *block);
}

/* Whether a new statement reads a constant whose elements are not listed.  */

static bool
reads_unlisted_table (const struct pg_run *run)
{
  PG_FOR_EACH (access, run->traces[PG_AFTER].accesses)
    if (run->change->old_block_of[access->stmt->id] == PG_NONE
	&& access->reference.place->has_known_contents
	&& !access->reference.is_store
	&& !pg_is_in_table (access->reference.place))
      return true;
  return false;
}

/* Whether something is left out that touches the whole of CHARGE.  */

static bool
lacks_context (struct pg_proof *proof, const struct pg_charge *charge)
{
  const struct pg_run *run = proof->run;
  return run->traces[PG_BEFORE].accesses.length > PG_MAX_ALIASED_ACCESSES
	 || (!charge->obligation.access && reads_unlisted_table (run))
	 || ((charge->obligation.values[PG_BEFORE]
	      || charge->is_about_whole_path || run->change->rewrites_loads)
	     && pg_may_know_contents (proof));
}

/* Whether the old code branches on an uninitialized value.  The compiler may
   then take either way.  */

static bool
has_arbitrary_path (const struct pg_run *run)
{
  unsigned flags = 0;
  for (unsigned i = 0; i < run->n_old_conditions; i++)
    flags |= run->conditions.at[i]->flags;
  return flags & PG_UNINITIALIZED;
}

/* Whether the parts of TERM that this walk has not yet seen apply an unknown
   function.  TERM may be null.  */

static bool
has_new_application (struct pg_term *term)
{
  if (!term || !pg_first_visit (term))
    return false;
  bool has_any = term->op == PG_T_SYMBOL && term->arity
		 && (pg_is_symbol (term, PG_SYMBOL_FUNCTION)
		     || pg_is_approximation (term));
  for (unsigned i = 0; i < term->arity; i++)
    has_any |= has_new_application (term->args[i]);
  return has_any;
}

/* Whether only one side of OBLIGATION applies some unknown function.  Z3 then
   has a counterexample to any rewrite, as to that of a * b to b * a.  */

static bool
turns_on_approximation (struct pg_run *run,
			const struct pg_obligation *obligation)
{
  for (unsigned side = 0; side < PG_SIDES; side++)
    {
      pg_begin_walk (&run->terms);
      PG_FOR_EACH (condition, run->conditions)
	has_new_application (*condition);
      has_new_application (obligation->values[side]);
      if (has_new_application (obligation->goal))
	return true;
    }
  return false;
}

enum pg_answer
pg_seek_witness (struct pg_proof *proof, const struct pg_charge *charge,
		 struct pg_term *guess)
{
  struct pg_run *run = proof->run;
  if (has_arbitrary_path (run) || lacks_context (proof, charge))
    {
      pg_give_up (&run->budget, PG_UNMODELLED_CONTEXT);
      return PG_FAILS;
    }
  struct pg_states states = pg_find_states (proof, charge);
  if (guess)
    PG_PUSH (&run->arena, states.claim.hypotheses, guess);
  struct pg_example example
    = pg_plan_witness (run, charge, &states.claim, false);
  unsigned n_shown = example.terms.length;
  struct trial trial = { run, .states = &states };
  bool has_mark = survey_question (&trial);
  for (unsigned i = 0; has_mark && i < trial.leaves.length; i++)
    PG_PUSH (&run->arena, example.terms, trial.leaves.at[i]);

  enum pg_answer answer = find_example (proof, states.claim, &example);
  example.terms.length = n_shown;
  if (answer == PG_HOLDS)
    pg_give_up (&run->budget, guess ? PG_TOO_HARD : charge->lesser_reason);
  else if (answer == PG_FAILS && has_mark
	   && holds_whatever (proof, &trial, example.values + n_shown)
		!= PG_HOLDS)
    {
      pg_give_up (&run->budget, states.marked.length
				  ? PG_UNMODELLED_CONTEXT
				  : PG_UNMODELLED_OPERATION);
      run->budget.judgement.has_candidate
	= !turns_on_approximation (run, &charge->obligation);
    }
  else if (answer == PG_FAILS)
    {
      improve_example (&trial, charge, has_mark, &example);
      refute (run, charge, &example);
    }
  return answer;
}
