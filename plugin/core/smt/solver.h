/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The face of this layer for deciding claims with Z3.  Budgets count Z3's own
   steps, never time.  */

#ifndef PHIGUARD_SOLVER_H
#define PHIGUARD_SOLVER_H

#include "core/smt/advice.h"

enum pg_answer
{
  PG_HOLDS,
  PG_FAILS,
  PG_OUT_OF_BUDGET,
  PG_NO_SOLVER
};

/* Forget all answers if they take more than SIZE bytes.  */
void pg_limit_answers (size_t size);

/* Decide CLAIM, filling in EXAMPLE if it fails.  Answers are remembered,
   whatever the claim's symbols are called, but BUDGET, and its function,
   pay once for each question all the same.  */
enum pg_answer pg_solve (const struct pg_claim *claim,
			 struct pg_example *example,
			 struct pg_solver_budget *budget);

#endif
