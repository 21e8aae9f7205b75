/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Puts a question to Z3, in a solver that holds nothing else.  */

#include "core/smt/z3-query.h"

enum pg_answer
pg_ask_z3 (pg_term_list facts, const struct pg_plan *plan, pg_bits *values)
{
  struct pg_z3 *z3 = pg_open_z3 ();
  if (!z3)
    return pg_why_no_solver () ? PG_NO_SOLVER : PG_OUT_OF_BUDGET;
  if (setjmp (z3->error_exit))
    {
      pg_close_z3 (true);
      return PG_OUT_OF_BUDGET;
    }

  z3->solver = z3->mk_simple_solver (z3->context);
  PG_Z3 (z3, solver_inc_ref, z3->solver);
  pg_limit_search (z3, plan, facts.at[0]->table->arena);
  pg_begin_walk (facts.at[0]->table);
  PG_Z3 (z3, solver_assert, z3->solver, pg_translate_facts (z3, plan, facts));

  Z3_lbool result = PG_Z3 (z3, solver_check, z3->solver);
  if (result == Z3_L_TRUE && values)
    pg_read_small_example (z3, plan, values);
  pg_close_z3 (result == Z3_L_UNDEF);
  return result == Z3_L_FALSE  ? PG_HOLDS
	 : result == Z3_L_TRUE ? PG_FAILS
			       : PG_OUT_OF_BUDGET;
}
