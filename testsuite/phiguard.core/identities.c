/* SPDX-License-Identifier: GPL-3.0-or-later */
/* pg_compute_constant and the rules of identities.c.  Z3 checks
   pg_compute_constant and a sample of the rules' uses; pg_compute_constant,
   being quick, then checks a great many more.  */

#include "support/terms.h"

enum
{
  TERMS_PER_POOL = 16
};

static const unsigned widths[] = { 1, 2, 3, 7, 8, 32, 64, 65, 128 };

static unsigned n_terms, n_simplified, n_undecided;

static struct pg_term *
conjoin (struct pg_term *all, struct pg_term *another)
{
  return all ? raw_test (PG_T_AND, all, another) : another;
}

/* Expect Z3 to find each of PAIRS equal.  One question is enough unless it
   does not.  One term in a thousand may be too hard for its budget.  */

static void
expect_equal (const struct twins *pairs, unsigned n_pairs)
{
  struct pg_term *all = NULL;
  for (unsigned i = 0; i < n_pairs; i++)
    all = conjoin (all, raw_test (PG_T_EQ, pairs[i].raw, pairs[i].made));
  enum pg_answer answer = ask_z3 (all, NULL);
  bool are_equal = answer == PG_HOLDS;
  for (unsigned i = 0; !are_equal && n_pairs > 1 && i < n_pairs; i++)
    expect_equal (&pairs[i], 1);
  if (answer == PG_OUT_OF_BUDGET && n_pairs == 1)
    EXPECT (1000 * ++n_undecided <= n_terms);
  else if (!are_equal && n_pairs == 1)
    {
      print_term ("raw", pairs->raw);
      print_term ("made", pairs->made);
      EXPECT (are_equal);
    }
}

static struct twins
fold_at_random (struct pg_terms *terms, enum pg_operator op, unsigned width)
{
  struct pg_term *a = random_constant_term (terms, width), *b = NULL;
  unsigned result_width = width, low = 0;
  if (op == PG_T_EXTRACT)
    {
      low = random_below (width);
      result_width = 1 + random_below (width - low);
    }
  else if (op >= PG_T_ZEXT)
    result_width += 1 + random_below (PG_MAX_CONSTANT_WIDTH - width);
  else if (op >= PG_T_EQ)
    result_width = 1;

  if (op == PG_T_CONCAT)
    b = random_constant_term (terms, result_width - width);
  else if (op != PG_T_NOT && op < PG_T_ZEXT
	   && (op < PG_T_POPCOUNT || op > PG_T_CTZ))
    b = random_constant_term (terms, width);

  struct pg_term *raw = pg_intern (terms, op, result_width, low, a, b, NULL);
  struct pg_term *made = pg_make (op, result_width, low, a, b, NULL);
  bool is_folded = pg_is_constant (made);
  EXPECT (is_folded == (result_width <= PG_MAX_CONSTANT_WIDTH));
  EXPECT (!is_folded || made->attribute == evaluate (raw, NULL));
  return (struct twins){ raw, made };
}

static void
fold_each_operator (void)
{
  struct pg_terms terms = { .arena = arena };
  PG_VECTOR (struct twins) pairs = { 0 };
  for (unsigned i = 0; i < COUNT_OF (widths); i++)
    for (enum pg_operator op = PG_T_NOT; op <= PG_T_CONCAT; op++)
      if (op != PG_T_ITE)
	PG_PUSH (arena, pairs, fold_at_random (&terms, op, widths[i]));
  expect_equal (pairs.at, pairs.length);
}

static void
folding_agrees_with_Z3 (void)
{
  for_each_seed (100, fold_each_operator);
}

static void
fill_pool (struct term_pool *pool)
{
  for (unsigned i = 0; i < TERMS_PER_POOL; i++)
    {
      struct twins term = add_random_term (pool);
      EXPECT (term.raw->width == term.made->width);
      n_terms++;
      n_simplified += term.raw->op != term.made->op;
    }
}

static void
expect_rules_were_used (void)
{
  expect_share ("terms with another operator", n_simplified, n_terms, 15);
}

static void
evaluate_pool (void)
{
  struct term_pool *pool = new_pool (ONE_OF (widths));
  fill_pool (pool);
  for (unsigned round = 0; round < 8; round++)
    {
      pg_bits values[MAX_SYMBOLS];
      for (unsigned i = 0; i < pool->symbols.length; i++)
	values[i] = random_bits (pool->width);
      PG_FOR_EACH (term, pool->members)
	if (evaluate (term->raw, values) != evaluate (term->made, values))
	  {
	    print_term ("raw", term->raw);
	    print_term ("made", term->made);
	    EXPECT (!"the same value");
	  }
    }
}

static void
rules_keep_values (void)
{
  for_each_seed (25000, evaluate_pool);
  expect_rules_were_used ();
}

static void
prove_pool (void)
{
  struct term_pool *pool
    = new_pool (one_in (8) ? 7 + random_below (2) : 1 + random_below (3));
  /* Even in 7 bits, products and quotients are slow to prove equal.  */
  pool->is_linear = pool->width > 3;
  fill_pool (pool);
  expect_equal (pool->members.at, pool->members.length);
}

static void
Z3_proves_the_rules_on_narrow_terms (void)
{
  for_each_seed (200, prove_pool);
  expect_rules_were_used ();
}

/* Z3 cannot prove much about wide products, but it can calculate them.  */

static void
calculate_pool (void)
{
  static const unsigned wide[] = { 32, 64, 65, 128, 129, 129, 130, 200, 257 };
  struct term_pool *pool = new_pool (ONE_OF (wide));
  fill_pool (pool);
  PG_VECTOR (struct twins) pairs = { 0 };
  for (unsigned round = 0; round < 3; round++)
    {
      struct pg_term *values[MAX_SYMBOLS];
      for (unsigned i = 0; i < pool->symbols.length; i++)
	values[i] = random_constant_term (&pool->terms, pool->width);
      PG_FOR_EACH (term, pool->members)
	if (term->raw != term->made || !pairs.length)
	  PG_PUSH (arena, pairs,
		   (struct twins){ substitute (term->raw, values),
				   substitute (term->made, values) });
    }
  expect_equal (pairs.at, pairs.length);
}

static void
Z3_confirms_the_rules_on_wide_values (void)
{
  for_each_seed (500, calculate_pool);
  expect_rules_were_used ();
}

static void
compare_disjointness (void)
{
  struct term_pool *pool = new_pool (POINTER_WIDTH);
  struct pg_term *addresses[2];
  unsigned sizes[2], low_bit;
  for (unsigned i = 0; i < 2; i++)
    {
      addresses[i] = random_address (pool->symbols.at[one_in (4)], &low_bit);
      sizes[i] = 1 + random_below (17);
    }
  unsigned first = random_below (2);
  struct twins test = {
    pg_intern (&pool->terms, PG_T_DISJOINT, 1, pg_pair (sizes[0], sizes[1]),
	       addresses[first], addresses[!first], NULL),
    pg_disjoint (addresses[first], sizes[0], addresses[!first], sizes[1])
  };
  expect_equal (&test, 1);
  const pg_bits values[] = { random_word (), 1 };
  EXPECT (evaluate (test.raw, values) == evaluate (test.made, values));
}

static void
disjointness_is_decided_rightly (void)
{
  for_each_seed (400, compare_disjointness);
}

static void
wide_constants_keep_every_word (void)
{
  struct pg_terms terms = { .arena = arena };
  const uint64_t words[] = { 1, UINT64_MAX, 0, 0x8000000000000003, 5 };
  struct pg_term *wide = pg_wide_constant (&terms, 64 * 4 + 3, words);
  for (unsigned i = 0; i < COUNT_OF (words); i++)
    EXPECT (pg_is (pg_extract (wide, 64 * i, i < 4 ? 64 : 3), words[i]));
  struct twins top = { pg_extract (pg_sign_bit (wide), wide->width - 2, 2),
		       pg_constant (&terms, 2, 2) };
  expect_equal (&top, 1);
}

int
main (void)
{
  RUN (folding_agrees_with_Z3);
  RUN (rules_keep_values);
  RUN (Z3_proves_the_rules_on_narrow_terms);
  RUN (Z3_confirms_the_rules_on_wide_values);
  RUN (disjointness_is_decided_rightly);
  RUN (wide_constants_keep_every_word);
}
