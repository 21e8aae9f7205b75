/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Rations the questions that Z3 is asked about one run of a pass.  */

#include "core/smt/advice.h"

enum
{
  BASE_QUESTIONS = 100,
  STMTS_PER_QUESTION = 100,
  /* One that Z3 gives up on counts as so many.  */
  HARD_QUESTION = 25,
  /* And a long one as more than one.  */
  WORDS_PER_QUESTION = 4000,
  MAX_REMEMBERED_BYTES = 4 << 20
};

struct pg_solver_budget
pg_new_solver_budget (unsigned n_stmts)
{
  static unsigned n_budgets;
  pg_limit_answers (MAX_REMEMBERED_BYTES);
  return (struct pg_solver_budget){
    ++n_budgets, BASE_QUESTIONS + n_stmts / STMTS_PER_QUESTION, false
  };
}

void
pg_pay_for_answer (struct pg_solver_budget *budget, enum pg_answer answer,
		   unsigned n_words)
{
  unsigned cost = answer == PG_OUT_OF_BUDGET
		    ? HARD_QUESTION
		    : 1 + n_words / WORDS_PER_QUESTION;
  budget->questions_left
    -= cost < budget->questions_left ? cost : budget->questions_left;
}
