/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Whatever is accepted without the solver must be true.  */

#include "support/terms.h"

/* A claim counts as earned if its goal is no constant, and its hypotheses can
   be met.  */
static unsigned n_earned;

static bool (*holds) (const struct pg_claim *) = pg_holds_without_solver;

static struct pg_term *
random_literal (struct term_pool *pool)
{
  struct pg_term *test = add_random_test (pool).made;
  if (one_in (8))
    test = pg_or (test, add_random_test (pool).made);
  return one_in (2) ? pg_not (test) : test;
}

/* TEST with another comparison or a nearby constant, so that the claim is
   often only just true or only just false.  */

static struct pg_term *
vary (struct term_pool *pool, struct pg_term *test)
{
  if (test->op == PG_T_NOT)
    test = test->args[0];
  if (test->op < PG_T_EQ || test->op > PG_T_SLT)
    return random_literal (pool);
  struct pg_term *a = test->args[0], *b = test->args[1];
  if (one_in (2))
    b = pg_add (b, pg_like (b, (pg_bits) random_below (5) - 2));
  enum pg_operator op = PG_T_EQ + random_below (3);
  test = one_in (2) ? pg_test (op, a, b) : pg_test (op, b, a);
  return one_in (2) ? pg_not (test) : test;
}

static struct pg_claim
random_claim (struct term_pool *pool)
{
  struct pg_claim claim = { 0 };
  for (unsigned n = random_below (5); n > 0; n--)
    add_random_term (pool);
  if (one_in (3))
    {
      struct pg_term *value = add_random_term (pool).made;
      PG_PUSH (arena, claim.equations,
	       (struct pg_equation){ add_symbol (pool, value->width), value });
    }
  struct pg_term *last = random_literal (pool);
  PG_PUSH (arena, claim.hypotheses, last);
  for (unsigned n = random_below (4); n > 0; n--)
    {
      last = one_in (3) ? vary (pool, last) : random_literal (pool);
      PG_PUSH (arena, claim.hypotheses, last);
    }
  for (unsigned n = random_below (4); n > 0; n--)
    add_random_term (pool);
  claim.goal = one_in (3) ? vary (pool, last) : random_literal (pool);
  return claim;
}

static void
reject (const struct pg_claim *claim)
{
  PG_FOR_EACH (equation, claim->equations)
    {
      print_term ("let", equation->symbol);
      print_term ("be", equation->value);
    }
  PG_FOR_EACH (hypothesis, claim->hypotheses)
    print_term ("given", *hypothesis);
  print_term ("goal", claim->goal);
  EXPECT (!"a true claim");
}

/* Check CLAIM on all values of the first three symbols of POOL.  The others
   follow from equations, or get one random value each time.  */

static void
try_all_values (const struct term_pool *pool, const struct pg_claim *claim)
{
  bool is_met = false;
  for (unsigned all = 0; all < 1U << 3 * pool->width; all++)
    {
      pg_bits values[MAX_SYMBOLS];
      for (unsigned i = 0; i < pool->symbols.length; i++)
	values[i] = i < 3 ? all >> i * pool->width : random_word ();
      PG_FOR_EACH (equation, claim->equations)
	values[pg_second (equation->symbol->attribute)]
	  = evaluate (equation->value, values);
      bool applies = true;
      PG_FOR_EACH (hypothesis, claim->hypotheses)
	applies = applies && evaluate (*hypothesis, values);
      if (applies && !evaluate (claim->goal, values))
	reject (claim);
      is_met |= applies;
    }
  n_earned += is_met && !pg_is_constant (claim->goal);
}

static void
check_with_z3 (const struct pg_claim *claim)
{
  pg_term_list facts = { 0 };
  PG_FOR_EACH (hypothesis, claim->hypotheses)
    PG_PUSH (arena, facts, *hypothesis);
  PG_FOR_EACH (equation, claim->equations)
    PG_PUSH (arena, facts,
	     raw_test (PG_T_EQ, equation->symbol, equation->value));
  enum pg_answer answer = ask_z3 (claim->goal, &facts);
  if (answer == PG_FAILS)
    reject (claim);
  n_earned += answer == PG_HOLDS;
}

/* Whether the fast path accepts CLAIM, and had work to do.  */

static bool
is_accepted (const struct pg_claim *claim)
{
  PG_FOR_EACH (hypothesis, claim->hypotheses)
    if (pg_is (*hypothesis, 0) || *hypothesis == claim->goal)
      return false;
  return !pg_is (claim->goal, 1) && holds (claim);
}

static void
try_narrow_claim (void)
{
  struct term_pool *pool = new_pool (one_in (16) ? 4 : 2 + random_below (2));
  struct pg_claim claim = random_claim (pool);
  if (is_accepted (&claim))
    try_all_values (pool, &claim);

  /* Nothing that was assumed may outlive the claim.  */
  claim.hypotheses.length = 0;
  if (is_accepted (&claim))
    try_all_values (pool, &claim);
}

static void
narrow_claims_hold_for_all_values (void)
{
  unsigned n = for_each_seed (40000, try_narrow_claim);
  expect_share ("earned", n_earned, n, 5);
}

static void
try_wide_claim (void)
{
  static const unsigned widths[] = { 7, 8, 32, 64, 65, 128, 129 };
  struct term_pool *pool = new_pool (ONE_OF (widths));
  pool->is_linear = true;
  struct pg_claim claim = random_claim (pool);
  if (is_accepted (&claim))
    check_with_z3 (&claim);
}

static void
Z3_agrees_on_wide_claims (void)
{
  unsigned n = for_each_seed (1000, try_wide_claim);
  expect_share ("confirmed", n_earned, n, 5);
}

struct access
{
  struct pg_term *address, *value;
  unsigned low_bit;
};

static struct access
random_access (struct term_pool *pool)
{
  static const unsigned sizes[] = { 3, 4, 8, 8, 8, 8, 16 };
  struct access access;
  access.address
    = random_address (pool->symbols.at[random_below (2)], &access.low_bit);
  access.value = add_symbol (pool, ONE_OF (sizes));
  return access;
}

static struct pg_term *
store (struct pg_term *memory, struct access access)
{
  return pg_make (PG_T_STORE, PG_MEMORY_WIDTH, access.low_bit, memory,
		  access.address, access.value);
}

static struct pg_term *
load (struct pg_term *memory, struct access access)
{
  return pg_make (PG_T_LOAD, access.value->width, access.low_bit, memory,
		  access.address, NULL);
}

/* That some stores do what other stores do, or leave a certain value, if some
   of them are disjoint or at the same address.  */

static struct pg_claim
random_memory_claim (struct term_pool *pool)
{
  struct pg_claim claim = { 0 };
  struct pg_term *old = add_symbol (pool, PG_MEMORY_WIDTH), *new = old;
  struct access accesses[3];
  for (unsigned i = 0; i < COUNT_OF (accesses); i++)
    {
      struct access *a = &accesses[i];
      *a = random_access (pool);
      old = store (old, *a);
      for (const struct access *b = accesses; b != a; b++)
	{
	  struct pg_term *fact
	    = one_in (8) ? pg_eq (pool->symbols.at[0], pool->symbols.at[1])
			 : pg_disjoint (a->address, a->value->width,
					b->address, b->value->width);
	  if (!pg_is_constant (fact) && !one_in (3))
	    PG_PUSH (arena, claim.hypotheses, fact);
	}
    }
  for (unsigned n = 2 + random_below (4); n > 0; n--)
    new = store (new, ONE_OF (accesses));

  struct access read = ONE_OF (accesses);
  claim.goal = one_in (3) ? pg_eq (old, new)
			  : pg_eq (load (old, read),
				   one_in (2) ? read.value : load (new, read));
  return claim;
}

static void
try_memory_claim (void)
{
  struct term_pool *pool = new_pool (POINTER_WIDTH);
  struct pg_claim claim = random_memory_claim (pool);
  if (is_accepted (&claim))
    try_all_values (pool, &claim);
}

static void
claims_about_memory_hold_at_all_addresses (void)
{
  unsigned n = for_each_seed (10000, try_memory_claim);
  expect_share ("earned", n_earned, n, 15);
}

static void
confirm_memory_claim (void)
{
  struct pg_claim claim = random_memory_claim (new_pool (POINTER_WIDTH));
  if (is_accepted (&claim))
    check_with_z3 (&claim);
}

static void
Z3_agrees_on_claims_about_memory (void)
{
  unsigned n = for_each_seed (200, confirm_memory_claim);
  expect_share ("confirmed", n_earned, n, 15);
}

static void
narrow_claims_proved_by_bits_hold (void)
{
  holds = pg_holds_bit_by_bit;
  narrow_claims_hold_for_all_values ();
}

static void
Z3_agrees_on_wide_claims_proved_by_bits (void)
{
  holds = pg_holds_bit_by_bit;
  Z3_agrees_on_wide_claims ();
}

/* A memory has no bits to compare.  */

static void
two_memories_are_not_equal_bit_by_bit (void)
{
  struct term_pool *pool = new_pool (POINTER_WIDTH);
  struct pg_term *memory = add_symbol (pool, PG_MEMORY_WIDTH);
  struct pg_claim claim
    = { .goal = pg_eq (memory, store (memory, random_access (pool))) };
  EXPECT (!pg_holds_bit_by_bit (&claim));
}

/* OPERANDS in a random order and grouping, mostly under OP.  */

static struct pg_term *
combine (struct pg_term **operands, unsigned count, enum pg_operator op)
{
  static const enum pg_operator others[]
    = { PG_T_ADD, PG_T_SUB, PG_T_MUL, PG_T_XOR, PG_T_ULT, PG_T_SLT };
  if (count == 1)
    return *operands;
  unsigned chosen = random_below (count), cut = 1 + random_below (count - 1);
  struct pg_term *first = operands[chosen];
  operands[chosen] = *operands;
  *operands = first;
  struct pg_term *a = combine (operands, cut, op);
  struct pg_term *b = combine (operands + cut, count - cut, op);
  op = one_in (12) ? ONE_OF (others) : op;
  if (op != PG_T_ULT && op != PG_T_SLT)
    return pg_binary (op, a, b);
  return one_in (12) ? pg_ite (pg_test (op, a, b), b, a)
		     : pg_ite (pg_test (op, a, b), a, b);
}

static void
try_regrouping (void)
{
  static const enum pg_operator ops[] = { PG_T_ADD, PG_T_SUB, PG_T_MUL };
  struct term_pool *pool = new_pool (3);
  struct pg_term *operands[4];
  for (unsigned i = 0; i < COUNT_OF (operands); i++)
    {
      struct pg_term *term = add_random_term (pool).made;
      operands[i] = term->width == pool->width && one_in (2)
		      ? term
		      : pool->symbols.at[random_below (3)];
    }
  enum pg_operator op = ONE_OF (ops);
  struct pg_term *a = combine (operands, COUNT_OF (operands), op);
  struct pg_term *b = combine (operands, COUNT_OF (operands), op);
  if (a != b && pg_are_same_polynomial (a, b, 0))
    try_all_values (pool,
		    &(struct pg_claim){ .goal = raw_test (PG_T_EQ, a, b) });
}

static void
terms_that_are_plainly_equal_are_equal (void)
{
  unsigned n = for_each_seed (10000, try_regrouping);
  expect_share ("earned", n_earned, n, 15);
}

/* The commonest rewrites must not need the solver.  */

static void
min_max_and_abs_are_settled (void)
{
  struct term_pool *pool = new_pool (32);
  struct pg_term *a = pool->symbols.at[0], *b = pool->symbols.at[1];
  struct pg_term *least = pg_ite (pg_less (a, b, true), a, b);
  struct pg_term *size = pg_ite (pg_is_negative (a), pg_negate (a), a);
  struct pg_term *const pairs[][2]
    = { { pg_at_most (a, b, true), pg_eq (least, a) },
	{ pg_at_most (b, a, true), pg_eq (least, b) },
	{ pg_at_most (a, pg_like (a, 0), true), pg_eq (size, pg_negate (a)) },
	{ pg_eq (a, pg_like (a, 1)), pg_eq (pg_binary (PG_T_MUL, a, b), b) } };
  for (unsigned i = 0; i < COUNT_OF (pairs); i++)
    {
      struct pg_claim claim = { .goal = pairs[i][1] };
      EXPECT (!pg_holds_without_solver (&claim));
      PG_PUSH (arena, claim.hypotheses, pairs[i][0]);
      EXPECT (pg_holds_without_solver (&claim));
    }
}

/* A truncation loses nothing up to the very last value that fits.  */

static void
truncations_are_lossless_within_exact_bounds (void)
{
  struct pg_term *a = new_pool (16)->symbols.at[0];
  for (unsigned is_signed = 0; is_signed < 2; is_signed++)
    for (unsigned excess = 0; excess < 3; excess++)
      {
	int low = is_signed ? -128 - (excess == 1) : 0;
	int high = (is_signed ? 127 : 255) + (excess == 2);
	struct pg_claim claim
	  = { .goal
	      = pg_eq (a, pg_resize (pg_extract (a, 0, 8), 16, is_signed)) };
	PG_PUSH (arena, claim.hypotheses,
		 pg_at_most (pg_like (a, low), a, is_signed));
	PG_PUSH (arena, claim.hypotheses,
		 pg_at_most (a, pg_like (a, high), is_signed));
	EXPECT (pg_holds_bit_by_bit (&claim) == (high - low < 256));
      }
}

/* A * (2**SHIFT - 1) is -A just if the shift leaves nothing of A.  */

static void
top_bits_of_a_factor_count (void)
{
  struct pg_term *a = new_pool (64)->symbols.at[0];
  for (unsigned shift = 58; shift < 64; shift++)
    for (unsigned zeros = 0; zeros <= 6; zeros++)
      {
	struct pg_term *factor = pg_like (a, ((pg_bits) 1 << shift) - 1);
	struct pg_claim claim
	  = { .goal = pg_eq (pg_binary (PG_T_MUL, a, factor), pg_negate (a)) };
	PG_PUSH (arena, claim.hypotheses,
		 pg_is_zero (pg_and (a, pg_like (a, pg_mask (zeros)))));
	EXPECT (pg_holds_bit_by_bit (&claim) == (shift + zeros >= 64));
      }
}

int
main (void)
{
  RUN (narrow_claims_hold_for_all_values);
  RUN (Z3_agrees_on_wide_claims);
  RUN (claims_about_memory_hold_at_all_addresses);
  RUN (Z3_agrees_on_claims_about_memory);
  RUN (narrow_claims_proved_by_bits_hold);
  RUN (Z3_agrees_on_wide_claims_proved_by_bits);
  RUN (two_memories_are_not_equal_bit_by_bit);
  RUN (terms_that_are_plainly_equal_are_equal);
  RUN (truncations_are_lossless_within_exact_bounds);
  RUN (top_bits_of_a_factor_count);
  RUN (min_max_and_abs_are_settled);
}
