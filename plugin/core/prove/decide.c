/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Decides an obligation by ever dearer means.  Leaving out a hypothesis can
   only lose a proof, so only the last attempt, which has them all, can
   refute.  */

#include "core/prove/decide.h"

#include "core/base/union-find.h"
#include "core/prove/context.h"
#include "core/prove/memory.h"
#include "core/prove/prelude.h"
#include "core/prove/vouchers.h"
#include "core/prove/witness.h"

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

  /* What each attempt costs of the region's budget.  */
  FAST_STEPS = 20,
  BIT_LEVEL_STEPS = 100,
  SOLVER_STEPS = 400,
  OUT_OF_BUDGET_STEPS = 10000,

  /* For the terms and traces of one region.  */
  MAX_BYTES = 16 << 20
};

static const struct pg_reach full_reach
  = { SOLVER_DEFINITIONS, MAX_DOMINATORS, true, true, true };

void
pg_give_up (struct pg_proof *proof, enum pg_reason reason)
{
  if (proof->has_failed)
    return;
  proof->has_failed = true;
  proof->judgement.verdict = PG_UNKNOWN;
  proof->judgement.reason = reason;
}

bool
pg_spend (struct pg_proof *proof, unsigned steps)
{
  bool is_too_large = proof->arena.size > MAX_BYTES;
  if (steps < proof->steps_left && !is_too_large)
    {
      proof->steps_left -= steps;
      return true;
    }
  proof->steps_left = 0;
  pg_give_up (proof, is_too_large ? PG_TOO_LARGE : PG_TOO_MANY_PATHS);
  return false;
}

static bool
can_assume (const struct pg_hazard *old,
	    const struct pg_obligation *obligation)
{
  return old->phase <= obligation->phase
	 && pg_can_excuse (old->kind, obligation->kind);
}

/* OBLIGATION under the latest LIMIT conditions and hazards of the old code. */

static struct pg_claim
make_claim (struct pg_proof *proof, const struct pg_obligation *obligation,
	    unsigned limit)
{
  struct pg_claim claim = { .goal = obligation->goal };
  const struct pg_trace *old = &proof->traces[PG_BEFORE];
  unsigned first = old->hazards.length;
  for (unsigned n = 0; first && n < limit; first--)
    n += can_assume (&old->hazards.at[first - 1], obligation);
  for (unsigned i = first; i < old->hazards.length; i++)
    if (can_assume (&old->hazards.at[i], obligation))
      PG_PUSH (&proof->arena, claim.hypotheses, old->hazards.at[i].safe_if);
  unsigned n = proof->conditions.length;
  for (unsigned i = n > limit ? n - limit : 0; i < n; i++)
    PG_PUSH (&proof->arena, claim.hypotheses, proof->conditions.at[i]);
  return claim;
}

static struct pg_context
add_context (struct pg_proof *proof, struct pg_claim *claim,
	     const struct pg_obligation *obligation, struct pg_reach reach)
{
  pg_term_list ties = pg_tie_preludes (proof);
  PG_FOR_EACH (tie, ties)
    PG_PUSH (&proof->arena, claim->hypotheses, *tie);
  return pg_add_context (proof, claim, obligation->kind, reach);
}

bool
pg_holds_quickly (struct pg_proof *proof,
		  const struct pg_obligation *obligation)
{
  pg_spend (proof, FAST_STEPS);
  struct pg_claim claim = make_claim (proof, obligation, FAST_HYPOTHESES);
  if (pg_holds_without_solver (&claim) || pg_holds_bit_by_bit (&claim))
    return true;
  /* One test may stand for a long chain.  */
  struct pg_claim longer = make_claim (proof, obligation, CHAIN_HYPOTHESES);
  if (longer.hypotheses.length > claim.hypotheses.length
      && pg_holds_without_solver (&longer))
    return true;
  pg_assume_no_aliasing (proof, &claim, obligation->phase);
  struct pg_claim plain = claim;
  /* An earlier statement can seldom excuse anything but a hazard.  */
  add_context (proof, &claim, obligation,
	       (struct pg_reach){
		 FAST_DEFINITIONS, FAST_DOMINATORS, .includes_phis = true,
		 .includes_users = !obligation->values[PG_AFTER] });
  if (pg_holds_without_solver (&claim))
    return true;
  /* The tests in a PHI's choice can crowd out those that matter.  */
  add_context (proof, &plain, obligation, (struct pg_reach){ 0 });
  if (pg_holds_without_solver (&plain))
    return true;
  pg_spend (proof, BIT_LEVEL_STEPS);
  return pg_holds_bit_by_bit (&plain) || pg_holds_bit_by_bit (&claim);
}

/* Whether Z3 can do no more for OBLIGATION than to prove it now and then.  A
   pass that works on statements has too many such to pay for that.  */

static bool
is_not_worth_solving (const struct pg_proof *proof,
		      const struct pg_obligation *obligation)
{
  unsigned flags = obligation->goal->flags;
  PG_FOR_EACH (condition, proof->conditions)
    flags |= (*condition)->flags;
  return obligation->is_forlorn
	 || (proof->change->is_by_statement
	     && (obligation->cannot_refute || (flags & PG_APPROXIMATE)));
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
  enum pg_answer answer = pg_solve (claim, example, proof->solver_budget);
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

/* Add to CLAIM what no proof may assume of the path, but no witness should
   belie:

   - the recorded facts that may be false;
   - if the path goes wrong as a whole, that the old code is defined to its
   end;
   - if values differ, that the new code is defined, which is required apart,
   and that its accesses stay in their objects.  */

static void
add_doubtful_facts (struct pg_proof *proof, struct pg_claim *claim,
		    const struct pg_obligation *obligation)
{
  PG_FOR_EACH (old, proof->traces[PG_BEFORE].hazards)
    {
      bool is_fact
	= old->kind == PG_FALSE_AT_USE || old->kind == PG_FALSE_AT_DEFINITION;
      if (!can_assume (old, obligation)
	  && (is_fact || old->kind == PG_UNDEFINED)
	  && (old->phase <= obligation->phase
	      || obligation->is_about_whole_path))
	PG_PUSH (&proof->arena, claim->hypotheses, old->safe_if);
    }
  if (!obligation->values[PG_BEFORE])
    return;
  pg_assume_objects_apart (proof, claim);
  PG_FOR_EACH (hazard, proof->traces[PG_AFTER].hazards)
    if (hazard->kind == PG_UNDEFINED && hazard->phase <= obligation->phase
	&& !hazard->cannot_refute)
      PG_PUSH (&proof->arena, claim->hypotheses, hazard->safe_if);
}

static void
give_up_on_solver (struct pg_proof *proof, enum pg_answer answer)
{
  /* The user must hear of this, whatever else is in doubt.  */
  if (answer == PG_NO_SOLVER)
    {
      proof->has_failed = false;
      proof->judgement.witness = pg_why_no_solver ();
    }
  pg_give_up (proof, answer == PG_NO_SOLVER ? PG_NO_Z3 : PG_TOO_HARD);
  pg_spend (proof, OUT_OF_BUDGET_STEPS);
}

/* OBLIGATION has a counterexample.  That refutes only if one survives all that
   the old function says about its inputs.  */

static void
seek_witness (struct pg_proof *proof, const struct pg_obligation *obligation)
{
  struct pg_claim claim = make_claim (proof, obligation, UINT_MAX);
  bool has_all_aliasing
    = pg_assume_no_aliasing (proof, &claim, obligation->phase);
  add_doubtful_facts (proof, &claim, obligation);
  struct pg_context context
    = add_context (proof, &claim, obligation, full_reach);
  PG_FOR_EACH (fact, context.doubtful_facts)
    PG_PUSH (&proof->arena, claim.hypotheses, *fact);

  if (is_approximate (proof, &claim))
    pg_give_up (proof, PG_UNMODELLED_OPERATION);
  else if (!context.is_complete || !has_all_aliasing
	   || (context.has_unset_input && proof->change->is_by_statement
	       && obligation->values[PG_BEFORE])
	   || ((obligation->values[PG_BEFORE]
		|| obligation->is_about_whole_path
		|| proof->change->rewrites_loads)
	       && pg_may_reuse_contents (proof)))
    pg_give_up (proof, PG_UNMODELLED_CONTEXT);
  else
    {
      struct pg_example example = pg_plan_witness (proof, obligation, &claim);
      enum pg_answer answer = ask_solver (proof, &claim, &example);
      if (answer == PG_FAILS)
	refute (proof, obligation, &example);
      else if (answer == PG_HOLDS)
	pg_give_up (proof, obligation->is_about_whole_path
			     ? PG_UNMODELLED_CONTEXT
			     : PG_RELIES_ON_FACT);
      else
	give_up_on_solver (proof, answer);
    }
}

bool
pg_require (struct pg_proof *proof, const struct pg_obligation *obligation)
{
  if (pg_is (obligation->goal, 1))
    return true;
  /* Once the proof has failed, only a refutation is worth the effort.  */
  if (pg_is_finished (proof)
      || (proof->has_failed && obligation->cannot_refute))
    return false;
  if (pg_holds_quickly (proof, obligation))
    return true;
  if (is_not_worth_solving (proof, obligation))
    {
      pg_give_up (proof, obligation->cannot_refute ? obligation->reason
						   : PG_UNMODELLED_OPERATION);
      return false;
    }

  if (!proof->solver_budget->questions_left)
    {
      give_up_on_solver (proof, PG_OUT_OF_BUDGET);
      return false;
    }

  /* Definitions can make a query far harder, and are seldom needed.  */
  struct pg_claim claim = make_claim (proof, obligation, UINT_MAX);
  pg_assume_no_aliasing (proof, &claim, obligation->phase);
  struct pg_example no_example = { 0 };
  /* A pass that works on statements makes too many rewrites to think long
     about one, unless there is a counterexample to follow up.  */
  proof->solver_budget->is_brief = proof->change->is_by_statement;
  enum pg_answer answer = ask_solver (proof, &claim, &no_example);
  if (answer == PG_HOLDS)
    return true;
  if (answer == PG_OUT_OF_BUDGET && proof->solver_budget->is_brief)
    {
      give_up_on_solver (proof, answer);
      return false;
    }
  proof->solver_budget->is_brief = false;

  add_context (proof, &claim, obligation, full_reach);
  answer = ask_solver (proof, &claim, &no_example);
  if (answer == PG_FAILS && obligation->cannot_refute)
    pg_give_up (proof, obligation->reason);
  else if (answer == PG_FAILS)
    seek_witness (proof, obligation);
  else if (answer != PG_HOLDS)
    give_up_on_solver (proof, answer);
  return answer == PG_HOLDS;
}

bool
pg_require_impossible (struct pg_proof *proof, enum pg_reason reason,
		       const char *subject, bool cannot_refute)
{
  struct pg_obligation obligation
    = { pg_truth (&proof->terms, false), .reason = reason,
	.cannot_refute = cannot_refute, .is_about_whole_path = true,
	.subject = subject };
  return pg_require (proof, &obligation);
}
