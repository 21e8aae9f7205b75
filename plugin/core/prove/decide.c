/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Decides an obligation by ever dearer means.  Leaving out a hypothesis can
   only lose a proof, so only the last attempt, which has them all, can
   refute.  */

#include "core/prove/decide.h"

#include "core/base/union-find.h"
#include "core/prove/context.h"
#include "core/prove/memory.h"
#include "core/prove/witness.h"
#include "core/smt/fast-path.h"

enum
{
  /* What the fast path is given: the latest conditions and hazards, and the
     nearest definitions.  */
  FAST_HYPOTHESES = 12,
  FAST_DEFINITIONS = 8,
  FAST_DOMINATORS = 64,
  SOLVER_DEFINITIONS = 48,

  /* What each attempt costs of the region's budget.  */
  FAST_STEPS = 20,
  SOLVER_STEPS = 400,
  OUT_OF_BUDGET_STEPS = 10000
};

void
pg_give_up (struct pg_proof *proof, enum pg_reason reason)
{
  if (proof->has_failed)
    return;
  proof->has_failed = true;
  proof->judgement.verdict = PG_UNKNOWN;
  proof->judgement.reason = reason;
}

void
pg_spend (struct pg_proof *proof, unsigned steps)
{
  proof->steps_left -= steps < proof->steps_left ? steps : proof->steps_left;
  if (!proof->steps_left)
    pg_give_up (proof, PG_TOO_MANY_PATHS);
}

/* OBLIGATION under the latest LIMIT conditions and hazards of the old code. */

static struct pg_claim
make_claim (struct pg_proof *proof, const struct pg_obligation *obligation,
	    unsigned limit)
{
  struct pg_claim claim = { .goal = obligation->goal };
  const struct pg_trace *old = &proof->traces[PG_BEFORE];
  unsigned n = old->hazards.length;
  for (unsigned i = n > limit ? n - limit : 0; i < n; i++)
    if (old->hazards.at[i].phase <= obligation->phase
	&& pg_can_excuse (old->hazards.at[i].kind, obligation->kind))
      PG_PUSH (&proof->arena, claim.hypotheses, old->hazards.at[i].safe_if);
  n = proof->conditions.length;
  for (unsigned i = n > limit ? n - limit : 0; i < n; i++)
    PG_PUSH (&proof->arena, claim.hypotheses, proof->conditions.at[i]);
  return claim;
}

static bool
holds_quickly (struct pg_proof *proof, const struct pg_obligation *obligation)
{
  pg_spend (proof, FAST_STEPS);
  struct pg_claim claim = make_claim (proof, obligation, FAST_HYPOTHESES);
  if (pg_holds_without_solver (&claim))
    return true;
  pg_assume_no_aliasing (proof, &claim, obligation->phase);
  pg_add_context (proof, &claim,
		  (struct pg_reach){ FAST_DEFINITIONS, FAST_DOMINATORS });
  return pg_holds_without_solver (&claim);
}

bool
pg_path_is_impossible (struct pg_proof *proof)
{
  struct pg_obligation never = { .goal = pg_truth (&proof->terms, false) };
  return holds_quickly (proof, &never);
}

/* Put TERM into one class with all its parts that are not constants, so that
   terms which share a symbol share a class.  */

static void
unite_parts (struct pg_partition classes, struct pg_term *term)
{
  if (!pg_first_visit (term))
    return;
  for (unsigned i = 0; i < term->arity; i++)
    if (!pg_is_constant (term->args[i]))
      {
	unite_parts (classes, term->args[i]);
	pg_unite (classes, term->args[i]->id, term->id);
      }
}

/* Whether a counterexample to CLAIM may rest on an approximation.  One in a
   hypothesis that has nothing to do with the goal or the path is harmless.  */

static bool
is_approximate (const struct pg_proof *proof, const struct pg_claim *claim)
{
  struct pg_terms *terms = claim->goal->table;
  pg_term_list facts = { 0 };
  PG_FOR_EACH (hypothesis, claim->hypotheses)
    PG_PUSH (terms->arena, facts, *hypothesis);
  PG_FOR_EACH (equation, claim->equations)
    PG_PUSH (terms->arena, facts,
	     pg_intern (terms, PG_T_EQ, 1, 0, equation->symbol,
			equation->value, NULL));

  struct pg_term *question = claim->goal;
  for (unsigned i = 0; i < proof->conditions.length; i++)
    {
      struct pg_term *condition = proof->conditions.at[i];
      if (i < proof->n_old_conditions && (condition->flags & PG_UNINITIALISED))
	return true;
      question = pg_intern (terms, PG_T_AND, 1, 0, question, condition, NULL);
    }
  pg_begin_walk (terms);
  struct pg_partition classes
    = pg_new_partition (terms->arena, terms->count + 1);
  unite_parts (classes, question);
  PG_FOR_EACH (fact, facts)
    unite_parts (classes, *fact);
  PG_FOR_EACH (fact, facts)
    if (((*fact)->flags & PG_APPROXIMATE)
	&& pg_class_of (classes, (*fact)->id)
	     == pg_class_of (classes, question->id))
      return true;
  return question->flags & PG_APPROXIMATE;
}

static enum pg_answer
ask_solver (struct pg_proof *proof, const struct pg_claim *claim,
	    struct pg_example *example)
{
  proof->judgement.used_solver = true;
  enum pg_answer answer = pg_solve (claim, example);
  if (answer != PG_OUT_OF_BUDGET)
    pg_spend (proof, SOLVER_STEPS);
  return answer;
}

static void
refute (struct pg_proof *proof, const struct pg_obligation *obligation,
	const struct pg_example *example)
{
  struct pg_judgement *judgement = &proof->judgement;
  proof->has_failed = true;
  judgement->verdict = PG_REFUTED;
  judgement->reason = obligation->reason;
  judgement->witness = pg_spell_witness (proof, obligation, example);
  for (unsigned side = 0; side < PG_SIDES; side++)
    PG_FOR_EACH (block, proof->traces[side].blocks)
      PG_PUSH (&proof->arena, judgement->paths[side], *block);
}

bool
pg_require (struct pg_proof *proof, const struct pg_obligation *obligation)
{
  if (pg_is (obligation->goal, 1) || holds_quickly (proof, obligation))
    return true;

  /* Definitions can make a query far harder, and are seldom needed.  */
  struct pg_claim claim = make_claim (proof, obligation, UINT_MAX);
  bool is_complete = pg_assume_no_aliasing (proof, &claim, obligation->phase);
  struct pg_example example = { 0 };
  if (ask_solver (proof, &claim, &example) == PG_HOLDS)
    return true;

  is_complete &= pg_add_context (
    proof, &claim, (struct pg_reach){ SOLVER_DEFINITIONS, UINT_MAX });
  example = pg_plan_witness (proof, obligation, &claim);
  switch (ask_solver (proof, &claim, &example))
    {
    case PG_HOLDS:
      return true;
    case PG_NO_SOLVER:
      pg_give_up (proof, PG_NO_Z3);
      break;
    case PG_OUT_OF_BUDGET:
      pg_give_up (proof, PG_TOO_HARD);
      pg_spend (proof, OUT_OF_BUDGET_STEPS);
      break;
    case PG_FAILS:
      if (obligation->cannot_refute)
	pg_give_up (proof, obligation->reason);
      else if (!is_complete)
	pg_give_up (proof, PG_UNMODELLED_CONTEXT);
      else if (is_approximate (proof, &claim))
	pg_give_up (proof, PG_UNMODELLED_OPERATION);
      else
	refute (proof, obligation, &example);
      break;
    }
  return false;
}
