/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tries an obligation by ever dearer means.  */

#include "core/search/search.h"

enum
{
  /* What the fast path is given: the latest conditions and hazards, and the
     nearest definitions.  */
  FAST_HYPOTHESES = 12,
  CHAIN_HYPOTHESES = 200,
  FAST_DEFINITIONS = 8,
  FAST_DOMINATORS = 64,
  SOLVER_DEFINITIONS = 48,
  MAX_DOMINATORS = 4096,
  FEW_STMTS = 200,

  /* What each attempt costs of the region's budget.  */
  FAST_STEPS = 20,
  BIT_LEVEL_STEPS = 100,
  SOLVER_STEPS = 400
};

const struct pg_reach pg_full_reach
  = { SOLVER_DEFINITIONS, MAX_DOMINATORS, true, true, true };

struct pg_search
pg_new_search (const struct pg_change *change)
{
  unsigned n_names = change->functions[PG_AFTER]->n_names;
  return (struct pg_search){ PG_NEW (change->arena, unsigned, n_names),
			     .prelude_stamps
			     = { PG_NEW (change->arena, unsigned, n_names),
				 PG_NEW (change->arena, unsigned, n_names) } };
}

/* Ask alias analysis about the latest old accesses that may be assumed.  */

static void
assume_no_aliasing (struct pg_proof *proof, struct pg_context *context)
{
  const struct pg_trace *old = &proof->run->traces[PG_BEFORE];
  unsigned end = old->accesses.length;
  while (
    end && old->accesses.at[end - 1].phase > pg_obligation_of (context)->phase)
    end--;
  unsigned start
    = end > PG_MAX_ALIASED_ACCESSES ? end - PG_MAX_ALIASED_ACCESSES : 0;
  pg_spend (&proof->run->budget,
	    (end - start) * (end - start) / PG_MAX_ALIASED_ACCESSES);
  for (unsigned j = start; j < end; j++)
    for (unsigned i = start; i < j; i++)
      if (old->accesses.at[i].reference.is_store
	  || old->accesses.at[j].reference.is_store)
	pg_assume_no_alias (context, i, j);
}

static struct pg_context *
start_context (struct pg_proof *proof, const struct pg_obligation *obligation,
	       unsigned limit)
{
  struct pg_context *context = pg_new_context (&proof->past, obligation);
  pg_assume_path (context, limit);
  return context;
}

struct pg_context *
pg_context_of_path (struct pg_proof *proof,
		    const struct pg_obligation *obligation)
{
  struct pg_context *context = start_context (proof, obligation, UINT_MAX);
  assume_no_aliasing (proof, context);
  return context;
}

static bool
holds (struct pg_question *question, const struct pg_context *context,
       enum pg_method method)
{
  return pg_try (question, context, method) == PG_HOLDS;
}

/* Try QUESTION with only the case into which the path was split, if any.  The
   condition of the old way can be as long as its switch.  */

static bool
holds_in_case (struct pg_proof *proof, struct pg_question *question)
{
  const struct pg_search *search = proof->strategy->data;
  unsigned n_new
    = proof->run->conditions.length - proof->run->n_old_conditions;
  if (!search->choice.outline || !n_new)
    return false;
  struct pg_context *context
    = start_context (proof, pg_asked_by (question), n_new);
  if (holds (question, context, PG_BY_FAST_PATH))
    return true;
  if (!pg_is (pg_asked_by (question)->goal, 0))
    return holds (question, context, PG_BIT_BY_BIT);
  /* That the cases fill a gap, as x == 5 and x == 6 do 4 < x < 7.  The fast
     path sees that if it learns the bounds last.  */
  pg_assume_path (context, n_new + 1);
  return holds (question, context, PG_BY_FAST_PATH);
}

bool
pg_search_quickly (struct pg_proof *proof, struct pg_question *question)
{
  const struct pg_obligation *obligation = pg_asked_by (question);
  pg_spend (&proof->run->budget, FAST_STEPS);
  if (holds_in_case (proof, question))
    return true;
  struct pg_context *near = start_context (proof, obligation, FAST_HYPOTHESES);
  /* One pointer may stand for another if it is null.  For a rewrite of a
     statement that is seldom so, and dear to ask bit by bit.  */
  bool tries_bits = !proof->run->change->is_by_statement
		    || obligation->reason != PG_CHANGES_PROVENANCE;
  if (holds (question, near, PG_BY_FAST_PATH)
      || (tries_bits && holds (question, near, PG_BIT_BY_BIT)))
    return true;
  /* One test may stand for a long chain.  */
  const struct pg_search *search = proof->strategy->data;
  const struct pg_context *longer = start_context (
    proof, obligation, CHAIN_HYPOTHESES + search->choice.ways.length);
  bool is_chain = pg_claim_of (longer)->hypotheses.length
		  > pg_claim_of (near)->hypotheses.length;
  if (is_chain
      && (holds (question, longer, PG_BY_FAST_PATH)
	  || holds (question, longer, PG_BIT_BY_BIT)))
    return true;

  assume_no_aliasing (proof, near);
  pg_assume_preludes (near);
  /* An earlier statement can seldom excuse anything but a hazard.  */
  const struct pg_reach reach
    = { FAST_DEFINITIONS, FAST_DOMINATORS, .includes_phis = true,
	.includes_users = !obligation->values[PG_AFTER] };
  const struct pg_context *wide
    = pg_gather_context (proof, near, reach, NULL).context;
  if (holds (question, wide, PG_BY_FAST_PATH))
    return true;
  /* The tests in a PHI's choice can crowd out those that matter.  */
  const struct pg_context *plain
    = pg_gather_context (proof, near, (struct pg_reach){ 0 }, NULL).context;
  if (holds (question, plain, PG_BY_FAST_PATH))
    return true;
  if (!tries_bits)
    return false;
  pg_spend (&proof->run->budget, BIT_LEVEL_STEPS);
  return holds (question, plain, PG_BIT_BY_BIT)
	 || holds (question, wide, PG_BIT_BY_BIT)
	 || (is_chain
	     && holds (
	       question,
	       pg_gather_context (proof, longer, (struct pg_reach){ 0 }, NULL)
		 .context,
	       PG_BIT_BY_BIT));
}

enum pg_answer
pg_pay_solver (struct pg_proof *proof, enum pg_answer answer)
{
  proof->run->budget.judgement.used_solver = true;
  if (answer != PG_OUT_OF_BUDGET)
    pg_spend (&proof->run->budget, SOLVER_STEPS);
  return answer;
}

enum pg_answer
pg_search_with_solver (struct pg_proof *proof, struct pg_question *question)
{
  if (!proof->solver_budget->questions_left)
    return PG_OUT_OF_BUDGET;
  /* Definitions can make a query far harder, and are seldom needed.  */
  struct pg_context *context
    = pg_context_of_path (proof, pg_asked_by (question));
  /* A pass that works on statements makes too many rewrites to think long
     about one, unless there is a counterexample to follow up in a small
     function.  */
  bool is_brief = proof->run->change->is_by_statement;
  proof->solver_budget->is_brief = is_brief;
  enum pg_answer answer
    = pg_pay_solver (proof, pg_try (question, context, PG_BY_SOLVER));
  if (answer != PG_HOLDS && !(answer == PG_OUT_OF_BUDGET && is_brief))
    {
      pg_assume_preludes (context);
      context
	= pg_gather_context (proof, context, pg_full_reach, NULL).context;
      proof->solver_budget->is_brief
	= is_brief && proof->run->change->n_stmt_ids > FEW_STMTS;
      answer = pg_pay_solver (proof, pg_try (question, context, PG_BY_SOLVER));
    }
  proof->solver_budget->is_brief = false;
  return answer;
}
