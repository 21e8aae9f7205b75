/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which floats may stand for one another under -fassociative-math.  Each good
   pair has a broken twin.  */

#include "support/terms.h"

#include "core/semantics/semantics.h"

static const struct pg_type fast
  = { PG_TYPE_FLOAT, 32, .exponent_width = 8, .may_regroup = true,
      .may_invert = true },
  integer = { PG_TYPE_INTEGER, 32, .id = 1, .is_signed = true };

static struct pg_type type;
static struct pg_term *a, *b, *c;

static void
start (void)
{
  struct term_pool *pool = new_pool (32);
  a = pool->symbols.at[0];
  b = pool->symbols.at[1];
  c = pool->symbols.at[2];
  type = fast;
}

static struct pg_term *
number (float value)
{
  uint32_t bits;
  memcpy (&bits, &value, sizeof bits);
  return pg_like (a, bits);
}

static struct pg_term *
apply (enum pg_operation operation, struct pg_term *x, struct pg_term *y)
{
  const struct pg_expr first = { .type = &type },
		       second
		       = { .type = operation == PG_POWER ? &integer : &type };
  const struct pg_expr *operands[] = { &first, &second };
  const struct pg_expr expr = { operation, &type, 2, .operands = operands };
  return pg_apply (x->table, &expr, (struct pg_term *[]){ x, y }, NULL).value;
}

#define PLUS(X, Y) apply (PG_PLUS, X, Y)
#define MINUS(X, Y) apply (PG_MINUS, X, Y)
#define TIMES(X, Y) apply (PG_TIMES, X, Y)
#define OVER(X, Y) apply (PG_DIVIDE, X, Y)
#define POWER(X, N) apply (PG_POWER, X, pg_like (a, N))

static bool
same (struct pg_term *x, struct pg_term *y)
{
  return pg_are_same_polynomial (x, y, pg_pair (32, 8));
}

static void
sums_and_products_are_regrouped (void)
{
  start ();
  EXPECT (same (MINUS (PLUS (a, b), c), PLUS (a, MINUS (b, c))));
  EXPECT (!same (MINUS (PLUS (a, b), c), PLUS (a, MINUS (c, b))));
  EXPECT (same (PLUS (TIMES (a, b), TIMES (a, c)), TIMES (a, PLUS (b, c))));
  EXPECT (!same (PLUS (TIMES (a, b), TIMES (a, c)), TIMES (b, PLUS (a, c))));
  EXPECT (same (TIMES (TIMES (a, b), TIMES (a, a)), TIMES (POWER (a, 3), b)));
  EXPECT (!same (TIMES (TIMES (a, b), TIMES (a, a)), TIMES (POWER (a, 2), b)));
  EXPECT (same (OVER (OVER (a, b), c), OVER (a, TIMES (b, c))));
  EXPECT (!same (OVER (OVER (a, b), c), OVER (a, OVER (b, c))));
  EXPECT (same (OVER (PLUS (a, b), c), PLUS (OVER (a, c), OVER (b, c))));
  EXPECT (!same (OVER (c, PLUS (a, b)), PLUS (OVER (c, a), OVER (c, b))));
}

static void
constants_may_be_rounded_only_where_folded (void)
{
  start ();
  struct pg_term *scaled = TIMES (TIMES (a, number (0.1F)), number (0.7F));
  EXPECT (same (scaled, TIMES (a, number (0.1F * 0.7F))));
  EXPECT (!same (scaled, TIMES (a, number (0.07000005F))));
  EXPECT (same (OVER (a, number (3)), TIMES (a, number (1.0F / 3))));
  EXPECT (!same (OVER (a, number (3)), TIMES (a, number (0.333333F))));
  EXPECT (!same (TIMES (a, number (3)), TIMES (a, number (3.0000002F))));
  EXPECT (!same (OVER (a, number (0)), OVER (b, number (0))));
}

static void
each_rewrite_needs_its_flag (void)
{
  start ();
  EXPECT (same (TIMES (a, number (0)), number (0)));
  type.has_nans = true;
  EXPECT (!same (TIMES (a, number (0)), number (0)));
  type.may_invert = false;
  EXPECT (!same (OVER (a, number (3)), TIMES (a, number (1.0F / 3))));
  EXPECT (same (PLUS (PLUS (a, b), c), PLUS (a, PLUS (b, c))));
  type.may_regroup = false;
  EXPECT (!same (PLUS (PLUS (a, b), c), PLUS (a, PLUS (b, c))));
  EXPECT (!same (POWER (a, 2), TIMES (a, a)));
}

static void
arithmetic_on_the_bits_is_another_thing (void)
{
  start ();
  EXPECT (!same (pg_binary (PG_T_MUL, a, b), TIMES (a, b)));
  EXPECT (!same (pg_add (a, b), PLUS (a, b)));
  EXPECT (
    !pg_are_same_polynomial (PLUS (PLUS (a, b), c), PLUS (a, PLUS (b, c)), 0));
}

int
main (void)
{
  RUN (sums_and_products_are_regrouped);
  RUN (constants_may_be_rounded_only_where_folded);
  RUN (each_rewrite_needs_its_flag);
  RUN (arithmetic_on_the_bits_is_another_thing);
}
