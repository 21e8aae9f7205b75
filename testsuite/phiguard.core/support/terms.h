/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Random terms, and two judges of what they mean: Z3, and an evaluator built
   on pg_compute_constant.  Neither sees identities.c.  */

#ifndef PHIGUARD_TERMS_H
#define PHIGUARD_TERMS_H

#include "core/smt/identities.h"
#include "core/smt/z3-query.h"
#include "harness.h"

enum
{
  /* Memory is so small that its bits fit a constant, and accesses collide. */
  POINTER_WIDTH = 2,
  ADDRESS_WIDTH = POINTER_WIDTH + 3,
  MEMORY_BITS = 1 << ADDRESS_WIDTH,

  MAX_SYMBOLS = 8
};

/* One expression, built with pg_intern and with pg_make.  */
struct twins
{
  struct pg_term *raw, *made;
};

/* The terms made so far, from which later ones take their arguments.  */
struct term_pool
{
  struct pg_terms terms;
  unsigned width, narrow_width;
  /* Leave out what Z3 is slow to reason about.  */
  bool is_linear;
  /* Indexed by their keys.  */
  pg_term_list symbols;
  PG_VECTOR (struct twins) members;
};

/* random-terms.c */

/* Three symbols of WIDTH bits, and nothing else yet.  */
struct term_pool *new_pool (unsigned width);
struct pg_term *add_symbol (struct term_pool *pool, unsigned width);

/* Mostly a value at which operators change their behaviour.  */
pg_bits random_bits (unsigned width);
struct pg_term *random_constant_term (struct pg_terms *terms, unsigned width);

/* Add a new term to POOL, and return it.  */
struct twins add_random_term (struct term_pool *pool);
struct twins add_random_test (struct term_pool *pool);

/* An address in bits, at or near the pointer BASE.  Set *LOW_BIT to it modulo
   8.  */
struct pg_term *random_address (struct pg_term *base, unsigned *low_bit);

/* terms.c */

static inline struct pg_term *
raw_test (enum pg_operator op, struct pg_term *a, struct pg_term *b)
{
  return pg_intern (a->table, op, 1, 0, a, b, NULL);
}

/* The value of TERM, given those of the symbols by their keys.  No part of it
   is wider than a constant.  */
pg_bits evaluate (struct pg_term *term, const pg_bits *symbols);

/* TERM with VALUES in place of its symbols, and nothing simplified.  */
struct pg_term *substitute (struct pg_term *term, struct pg_term **values);

/* Whether Z3 finds GOAL true whenever the HYPOTHESES, if any, are.  */
enum pg_answer ask_z3 (struct pg_term *goal, const pg_term_list *hypotheses);

void print_term (const char *label, const struct pg_term *term);

#endif
