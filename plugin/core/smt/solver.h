/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The face of this layer for deciding claims with Z3.  Budgets count Z3's own
   steps, never time.  */

#ifndef PHIGUARD_SOLVER_H
#define PHIGUARD_SOLVER_H

#include "core/smt/claim.h"

enum pg_answer
{
  PG_HOLDS,
  PG_FAILS,
  PG_OUT_OF_BUDGET,
  PG_NO_SOLVER
};

/* The values wanted from a counterexample.  */
struct pg_example
{
  /* No wider than PG_MAX_CONSTANT_WIDTH.  */
  pg_term_list terms;
  /* The first so many terms are inputs, to be made small.  */
  unsigned n_inputs;
  /* One for each term, if the claim fails.  */
  const pg_bits *values;
};

/* What Z3 may be asked about one run of a pass.  */
struct pg_solver_budget
{
  unsigned id, questions_left;
  /* Each question gets a small part of the usual effort.  */
  bool is_brief;
};

/* The budget for a function of N_STMTS statements.  */
struct pg_solver_budget pg_new_solver_budget (unsigned n_stmts);

/* Forget all answers if they take more than SIZE bytes.  */
void pg_limit_answers (size_t size);

/* Give back Z3's memory, until the next question.  */
void pg_release_solver (void);

/* After PG_NO_SOLVER, what the loader said.  */
const char *pg_why_no_solver (void);

/* Decide CLAIM, filling in EXAMPLE if it fails.  Answers are remembered,
   whatever the claim's symbols are called, but BUDGET, and its function,
   pay once for each question all the same.  */
enum pg_answer pg_solve (const struct pg_claim *claim,
			 struct pg_example *example,
			 struct pg_solver_budget *budget);

#endif
