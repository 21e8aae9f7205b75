/* SPDX-License-Identifier: GPL-3.0-or-later */
/* pg_solve: its answers, its examples, and its memory of both.  */

#include "support/terms.h"

#include "core/advice/account.h"

static unsigned n_true, n_false;

static enum pg_answer
decide (const struct pg_claim *claim, struct pg_example *example)
{
  struct pg_solver_budget budget = pg_new_solver_budget (0);
  return pg_solve (claim, example, &budget);
}

static enum pg_answer
solve (struct pg_term *goal)
{
  struct pg_example no_example = { 0 };
  return decide (&(struct pg_claim){ .goal = goal }, &no_example);
}

static bool
is_counterexample (const struct pg_claim *claim, const pg_bits *values)
{
  return evaluate (claim->hypotheses.at[0], values)
	 && !evaluate (claim->goal, values);
}

/* These claims are so small that many differ in a single detail, or only in
   the names of their symbols.  */

static void
solve_small_claim (void)
{
  struct term_pool *pool = new_pool (2);
  struct pg_claim claim = { 0 };
  if (one_in (2))
    add_random_term (pool);
  PG_PUSH (arena, claim.hypotheses, add_random_test (pool).made);
  claim.goal = add_random_test (pool).made;

  bool is_true = true;
  for (unsigned all = 0; all < 64; all++)
    is_true
      &= !is_counterexample (&claim, (pg_bits[]){ all, all / 4, all / 16 });
  struct pg_example example = { .terms = pool->symbols };
  EXPECT (decide (&claim, &example) == (is_true ? PG_HOLDS : PG_FAILS));
  EXPECT (is_true || is_counterexample (&claim, example.values));
  ++*(is_true ? &n_true : &n_false);
}

static void
answers_and_examples_are_right (void)
{
  unsigned n = for_each_seed (1000, solve_small_claim);
  expect_share ("true", n_true, n, 20);
  expect_share ("false", n_false, n, 20);
}

static struct pg_term *
apply (uint64_t function, struct pg_term *argument)
{
  return pg_symbol (argument->table, PG_SYMBOL_FUNCTION, function, 8, 0,
		    argument, NULL);
}

/* Each false claim is spelt almost as the true one before it.  What the two
   share is made first, since the age of terms decides their order.  */

static void
similar_claims_are_not_confused (void)
{
  struct term_pool *pool = new_pool (128);
  struct pg_term *a = pool->symbols.at[0], *b = pool->symbols.at[1];
  struct pg_term *five = pg_like (a, 5), *f_of_a = apply (1, a);
  struct pg_term *huge = pg_like (a, (pg_bits) 1 << 100 | 2);
  struct pg_term *is_large = pg_at_most (pg_like (a, 4), a, false);
  struct pg_term *differ = pg_not (pg_eq (a, b));
  struct pg_term *const pairs[][2] = {
    { pg_or (differ, pg_eq (f_of_a, apply (1, b))),
      pg_or (differ, pg_eq (f_of_a, apply (2, b))) },
    { pg_or (is_large, pg_not (pg_eq (a, huge))),
      pg_or (is_large, pg_not (pg_eq (a, pg_like (a, 2)))) },
    { pg_or (is_large, pg_not (pg_extract (a, 2, 1))),
      pg_or (is_large, pg_not (pg_extract (a, 1, 1))) },
    { pg_or (is_large, pg_less (a, five, true)),
      pg_or (is_large, pg_less (b, five, true)) },
  };
  for (unsigned round = 0; round < 2; round++)
    for (unsigned i = 0; i < COUNT_OF (pairs); i++)
      {
	EXPECT (solve (pairs[i][0]) == PG_HOLDS);
	EXPECT (solve (pairs[i][1]) == PG_FAILS);
      }
}

static const pg_bits *
find_square_root (unsigned symbol)
{
  struct pg_term *root = new_pool (16)->symbols.at[symbol];
  struct pg_example example = { .n_inputs = 1 };
  PG_PUSH (arena, example.terms, root);
  struct pg_claim claim
    = { .goal = pg_not (
	  pg_eq (pg_binary (PG_T_MUL, root, root), pg_like (root, 1369))) };
  EXPECT (decide (&claim, &example) == PG_FAILS);
  return example.values;
}

static void
examples_are_small (void)
{
  EXPECT (*find_square_root (0) == 37);
}

static void
answers_are_remembered_under_other_names (void)
{
  const pg_bits *first = find_square_root (0);
  pg_arena_clear (arena);
  EXPECT (find_square_root (1) == first);
}

static void
a_huge_question_is_out_of_budget (void)
{
  struct term_pool *pool = new_pool (16384);
  EXPECT (solve (pg_eq (pool->symbols.at[0], pool->symbols.at[1]))
	  == PG_OUT_OF_BUDGET);
}

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#else
#define __lsan_disable() ((void) 0)
#define __lsan_enable() ((void) 0)
#endif

/* pg_solve would not ask this.  Z3 leaks a block as it gives up.  */

static void
z3_may_run_out_of_memory (void)
{
  struct term_pool *pool = new_pool (512);
  struct pg_term *a = pool->symbols.at[0], *b = pool->symbols.at[1];
  pg_term_list facts = { 0 };
  PG_PUSH (arena, facts,
	   pg_eq (pg_binary (PG_T_UDIV, a, b), pool->symbols.at[2]));
  __lsan_disable ();
  EXPECT (pg_ask_z3 (facts, &(struct pg_plan){ 0 }, NULL) == PG_OUT_OF_BUDGET);
  __lsan_enable ();
  EXPECT (*find_square_root (0) == 37);
}

static void
a_budget_pays_once_for_each_question (void)
{
  struct pg_term *a = new_pool (8)->symbols.at[0];
  struct pg_example no_example = { 0 };
  struct pg_solver_budget budget = pg_new_solver_budget (0);
  budget.questions_left = 2;
  const pg_bits values[] = { 3, 3, 4, 5, 3 };
  for (unsigned i = 0; i < COUNT_OF (values); i++)
    {
      struct pg_claim claim = { .goal = pg_eq (a, pg_like (a, values[i])) };
      EXPECT (pg_solve (&claim, &no_example, &budget)
	      == (values[i] == 5 ? PG_OUT_OF_BUDGET : PG_FAILS));
    }
}

/* Ask, with the budget of a new run of a pass, whether A must be VALUE.  */

static enum pg_answer
ask_in_new_run (struct pg_term *a, unsigned value, unsigned n_stmts)
{
  struct pg_example no_example = { 0 };
  struct pg_solver_budget budget = pg_new_solver_budget (n_stmts);
  struct pg_claim claim = { .goal = pg_eq (a, pg_like (a, value)) };
  return pg_solve (&claim, &no_example, &budget);
}

static void
a_function_has_one_account_for_all_runs (void)
{
  const unsigned many = 2000;
  struct pg_term *a = new_pool (16)->symbols.at[0];
  unsigned n_asked = 0;
  pg_charge_function (1);
  while (n_asked < many && ask_in_new_run (a, n_asked, 1) == PG_FAILS)
    n_asked++;
  EXPECT (n_asked > many / 10 && n_asked < many);
  EXPECT (ask_in_new_run (a, 0, 1) == PG_FAILS);

  pg_charge_function (2);
  EXPECT (ask_in_new_run (a, many, 1) == PG_FAILS);
  pg_charge_function (1);
  EXPECT (ask_in_new_run (a, many, 1) == PG_OUT_OF_BUDGET);
  EXPECT (ask_in_new_run (a, many, 1000) == PG_FAILS);
}

static void
diagrams_draw_on_that_account (void)
{
  struct term_pool *pool = new_pool (64);
  struct pg_term *a = pool->symbols.at[0], *b = pool->symbols.at[1];
  const struct pg_claim claim
    = { .goal = pg_eq (pg_add (pg_and (a, b), pg_or (a, b)), pg_add (a, b)) };
  const unsigned many = 100000;
  unsigned n_proved = 0;
  pg_charge_function (3);
  while (n_proved < many && pg_holds_bit_by_bit (&claim))
    n_proved++;
  EXPECT (n_proved > 10 && n_proved < many);
  pg_charge_function (4);
  EXPECT (pg_holds_bit_by_bit (&claim));
}

int
main (void)
{
  RUN (answers_and_examples_are_right);
  RUN (similar_claims_are_not_confused);
  RUN (examples_are_small);
  RUN (answers_are_remembered_under_other_names);
  RUN (a_huge_question_is_out_of_budget);
  RUN (z3_may_run_out_of_memory);
  RUN (a_budget_pays_once_for_each_question);
  RUN (a_function_has_one_account_for_all_runs);
  RUN (diagrams_draw_on_that_account);
}
