/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Rations the questions that Z3 is asked about one run of a pass; and all the
   steps that Z3 and the decision diagrams take for one function, in whatever
   passes and reruns.  */

#include "core/advice/account.h"

#include "core/advice/example.h"
#include "core/smt/advice.h"
#include "core/smt/z3-api.h"

enum
{
  BASE_QUESTIONS = 100,
  STMTS_PER_QUESTION = 100,
  /* One that Z3 gives up on counts as so many.  */
  HARD_QUESTION = 25,
  /* And a long one as more than one.  */
  TERMS_PER_QUESTION = 450,

  /* For a function, in the units of Z3's "rlimit".  The question that uses up
     the last of them may still take its own budget.  */
  BASE_SOLVER_STEPS = 3000000,
  SOLVER_STEPS_PER_STMT = 200,
  /* Z3 does not count the work of setting up a solver.  */
  STEPS_TO_ASK = 2000,

  BASE_DIAGRAM_STEPS = 1000000,
  DIAGRAM_STEPS_PER_STMT = 2000
};

/* What a function has spent, and the most statements that it has had.  */
struct account
{
  unsigned id, n_stmts;
  int64_t solver_steps, diagram_steps;
};

/* Null until a function is named.  There is no limit then.  */
static struct account *account;

void
pg_charge_function (unsigned number)
{
  static struct pg_arena arena;
  static PG_VECTOR (struct account) accounts;
  while (accounts.length <= number)
    PG_PUSH (&arena, accounts, (struct account){ 0 });
  account = &accounts.at[number];
  account->id = number + 1;
}

enum pg_answer
pg_solve_for_free (const struct pg_claim *claim, struct pg_example *example)
{
  struct account *payer = account;
  struct pg_solver_budget budget = { .questions_left = 1 };
  account = NULL;
  enum pg_answer answer = pg_solve (claim, example, &budget);
  account = payer;
  return answer;
}

struct pg_solver_budget
pg_new_solver_budget (unsigned n_stmts)
{
  static unsigned n_budgets;
  pg_limit_answers (PG_MAX_REMEMBERED_BYTES / 2);
  if (account && account->n_stmts < n_stmts)
    account->n_stmts = n_stmts;
  return (struct pg_solver_budget){
    ++n_budgets, BASE_QUESTIONS + n_stmts / STMTS_PER_QUESTION, false
  };
}

/* A function pays once for a question, so a rerun loses no proof.  */

bool
pg_can_afford (const struct pg_solver_budget *budget,
	       const struct pg_receipt *receipt)
{
  if (!budget->questions_left
      && !(receipt && receipt->budget_id == budget->id))
    return false;
  return !account || (receipt && receipt->account_id == account->id)
	 || account->solver_steps
	      < BASE_SOLVER_STEPS
		  + (int64_t) SOLVER_STEPS_PER_STMT * account->n_stmts;
}

void
pg_pay_for_answer (struct pg_solver_budget *budget, struct pg_receipt *receipt,
		   bool has_given_up, unsigned n_terms)
{
  if (!receipt->steps)
    receipt->steps = STEPS_TO_ASK + pg_collect_z3_steps ();
  if (account && receipt->account_id != account->id)
    {
      account->solver_steps += (int64_t) receipt->steps;
      receipt->account_id = account->id;
    }
  if (receipt->budget_id == budget->id)
    return;
  receipt->budget_id = budget->id;
  unsigned cost
    = has_given_up ? HARD_QUESTION : 1 + n_terms / TERMS_PER_QUESTION;
  budget->questions_left
    -= cost < budget->questions_left ? cost : budget->questions_left;
}

unsigned
pg_diagram_steps_left (unsigned wanted)
{
  if (!account)
    return wanted;
  int64_t left = BASE_DIAGRAM_STEPS
		 + (int64_t) DIAGRAM_STEPS_PER_STMT * account->n_stmts
		 - account->diagram_steps;
  return left <= 0 ? 0 : left < wanted ? (unsigned) left : wanted;
}

void
pg_pay_for_diagram (unsigned steps)
{
  if (account)
    account->diagram_steps += steps;
}
