/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An obligation holds if it follows from some of what is true where it stands.
   Leaving out a hypothesis can only lose a proof.  */

#include "core/decide/decide.h"

struct pg_question
{
  struct pg_proof *proof;
  const struct pg_obligation *obligation;
  bool holds;
};

const struct pg_obligation *
pg_asked_by (const struct pg_question *question)
{
  return question->obligation;
}

enum pg_answer
pg_try (struct pg_question *question, const struct pg_context *context,
	enum pg_method method)
{
  const struct pg_claim *claim = pg_claim_of (context);
  struct pg_example no_example = { 0 };
  enum pg_answer answer = PG_OUT_OF_BUDGET;
  if (pg_obligation_of (context) != question->obligation)
    return answer;
  if (method == PG_BY_SOLVER)
    answer = pg_solve (claim, &no_example, question->proof->solver_budget);
  else if (method == PG_BIT_BY_BIT ? pg_holds_bit_by_bit (claim)
				   : pg_holds_without_solver (claim))
    answer = PG_HOLDS;
  question->holds |= answer == PG_HOLDS;
  return answer;
}

bool
pg_holds_quickly (struct pg_proof *proof,
		  const struct pg_obligation *obligation)
{
  struct pg_question question = { proof, obligation, false };
  proof->strategy->try_quickly (proof, &question);
  return question.holds;
}

bool
pg_prove_shortcut (struct pg_proof *proof, struct pg_term *old,
		   struct pg_term *new, unsigned phase,
		   struct pg_shortcuts *known)
{
  const struct pg_obligation same
    = { pg_eq (old, new), .phase = phase, .values = { old, new } };
  if (!pg_holds_quickly (proof, &same))
    return false;
  PG_PUSH (&proof->run->arena, known->equalities,
	   (struct pg_equation){ new, old });
  return true;
}

bool
pg_require (struct pg_proof *proof, const struct pg_obligation *obligation)
{
  struct pg_question question
    = { proof, obligation, pg_is (obligation->goal, 1) };
  if (!question.holds && !pg_is_finished (&proof->run->budget))
    proof->strategy->try_hard (proof, &question);
  return question.holds
	 || pg_give_up (&proof->run->budget, obligation->reason);
}

bool
pg_require_impossible (struct pg_proof *proof, enum pg_reason reason)
{
  struct pg_term *never = pg_truth (&proof->run->terms, false);
  return pg_require (proof,
		     &(struct pg_obligation){ never, .reason = reason });
}
