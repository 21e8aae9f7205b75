/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Random terms.  Identities need shared parts and special constants, so
   arguments are mostly recent terms, their parts, and boundary values.  */

#include "terms.h"

enum
{
  /* The evaluator walks a term as a tree.  */
  MAX_DEPTH = 7
};

pg_bits
random_bits (unsigned width)
{
  pg_bits any = (pg_bits) random_word () << 64;
  any |= random_word ();
  pg_bits bit = (pg_bits) 1 << random_below (width) % PG_MAX_CONSTANT_WIDTH;
  pg_bits top = pg_top_bit (width), small = any % 8;
  const pg_bits choices[]
    = { 0,    0,       0,	1,	   1,	  ~(pg_bits) 0, ~(pg_bits) 0,
	top,  top - 1, top + 1, width - 1, width, bit,		bit - 1,
	-bit, small,   -small,	any };
  return ONE_OF (choices) & pg_mask (width);
}

struct pg_term *
random_constant_term (struct pg_terms *terms, unsigned width)
{
  struct pg_term *low = pg_constant (terms, width, random_bits (width));
  if (width <= PG_MAX_CONSTANT_WIDTH || one_in (2))
    return low;
  struct pg_term *high
    = random_constant_term (terms, width - PG_MAX_CONSTANT_WIDTH);
  return pg_intern (terms, PG_T_CONCAT, width, 0, high, low->args[0], NULL);
}

static struct twins
leaf (struct pg_term *term)
{
  return (struct twins){ term, term };
}

struct pg_term *
add_symbol (struct term_pool *pool, unsigned width)
{
  struct pg_term *symbol = pg_symbol (
    &pool->terms, PG_SYMBOL_INPUT, pool->symbols.length, width, 0, NULL, NULL);
  PG_PUSH (arena, pool->symbols, symbol);
  PG_PUSH (arena, pool->members, leaf (symbol));
  return symbol;
}

struct term_pool *
new_pool (unsigned width)
{
  struct term_pool *pool = PG_NEW (arena, struct term_pool, 1);
  pool->terms.arena = arena;
  pool->width = width;
  pool->narrow_width = 1 + random_below (width - 1);
  for (unsigned i = 0; i < 3; i++)
    add_symbol (pool, width);
  return pool;
}

static struct twins
build (enum pg_operator op, unsigned width, pg_bits attribute, struct twins a,
       struct twins b, struct twins c)
{
  return (struct twins){
    pg_intern (a.raw->table, op, width, attribute, a.raw, b.raw, c.raw),
    pg_make (op, width, attribute, a.made, b.made, c.made)
  };
}

static const struct twins none;

static struct twins
resize (struct twins term, unsigned width)
{
  unsigned old = term.raw->width;
  if (width > old)
    return build (one_in (2) ? PG_T_ZEXT : PG_T_SEXT, width, 0, term, none,
		  none);
  unsigned low = one_in (2) ? 0 : random_below (old - width + 1);
  return build (PG_T_EXTRACT, width, low, term, none, none);
}

/* A term of WIDTH bits, or of any width if that is 0.  */

static struct twins
pick_term (struct term_pool *pool, unsigned width)
{
  unsigned n = pool->members.length;
  for (unsigned tries = 0; tries < 8; tries++)
    {
      struct twins term
	= pool->members.at[n - 1 - random_below (one_in (2) ? 2 : n)];
      if (term.raw->width && (!width || term.raw->width == width)
	  && term.raw->depth < MAX_DEPTH && !pg_is_constant (term.made))
	return term;
    }
  struct twins symbol = leaf (pool->symbols.at[random_below (3)]);
  return width && width != pool->width ? resize (symbol, width) : symbol;
}

/* An argument to stand beside OTHER.  */

static struct twins
pick_partner (struct term_pool *pool, struct twins other)
{
  unsigned width = other.raw->width;
  struct pg_term *part = other.made->args[random_below (2)];
  if (one_in (3))
    return leaf (random_constant_term (&pool->terms, width));
  if (part && part->width == width && one_in (3))
    return leaf (part);
  return pick_term (pool, width);
}

static struct twins
build_binary (struct term_pool *pool, enum pg_operator op, pg_bits attribute)
{
  struct twins a = pick_term (pool, one_in (4) ? 0 : pool->width);
  struct twins b = pick_partner (pool, a);
  unsigned width = op >= PG_T_EQ ? 1 : a.raw->width;
  return one_in (3) ? build (op, width, attribute, b, a, none)
		    : build (op, width, attribute, a, b, none);
}

static struct twins
build_unary (struct term_pool *pool)
{
  static const enum pg_operator counts[]
    = { PG_T_POPCOUNT, PG_T_CLZ, PG_T_CTZ };
  struct twins a = pick_term (pool, 0);
  unsigned width = a.raw->width;
  if (one_in (3))
    return build (PG_T_SUB, width, 0, leaf (pg_like (a.raw, 0)), a, none);
  return build (one_in (4) && !pool->is_linear ? ONE_OF (counts) : PG_T_NOT,
		width, 0, a, none, none);
}

static struct twins
build_choice (struct term_pool *pool)
{
  struct twins condition = pick_term (pool, 1), a = pick_term (pool, 0);
  if (one_in (3))
    a = leaf (random_constant_term (&pool->terms, a.raw->width));
  if (one_in (12))
    condition = leaf (random_constant_term (&pool->terms, 1));
  return build (PG_T_ITE, a.raw->width, 0, condition, a,
		pick_partner (pool, a));
}

static struct twins
build_conversion (struct term_pool *pool)
{
  struct twins a = pick_term (pool, 0);
  unsigned width = a.raw->width;
  if (one_in (4))
    return resize (a, 1 + random_below (pool->width));
  if (width == pool->width)
    return resize (a, pool->narrow_width);
  if (!one_in (3))
    return resize (a, pool->width);
  struct twins b
    = one_in (2)
	? pick_term (pool, pool->width - width)
	: leaf (random_constant_term (&pool->terms, pool->width - width));
  return one_in (2) ? build (PG_T_CONCAT, pool->width, 0, a, b, none)
		    : build (PG_T_CONCAT, pool->width, 0, b, a, none);
}

static struct twins
keep (struct term_pool *pool, struct twins term)
{
  PG_PUSH (arena, pool->members, term);
  return term;
}

struct twins
add_random_test (struct term_pool *pool)
{
  static const enum pg_operator tests[] = { PG_T_EQ,
					    PG_T_EQ,
					    PG_T_EQ,
					    PG_T_EQ,
					    PG_T_ULT,
					    PG_T_ULT,
					    PG_T_ULT,
					    PG_T_SLT,
					    PG_T_SLT,
					    PG_T_SLT,
					    PG_T_ADD_OVERFLOWS,
					    PG_T_SUB_OVERFLOWS,
					    PG_T_MUL_OVERFLOWS };
  enum pg_operator op = ONE_OF (tests);
  if (op == PG_T_MUL_OVERFLOWS && pool->is_linear)
    op = PG_T_EQ;
  return keep (pool, build_binary (pool, op, 0));
}

struct twins
add_random_term (struct term_pool *pool)
{
  static const enum pg_operator linear[]
    = { PG_T_AND, PG_T_OR, PG_T_XOR, PG_T_ADD, PG_T_ADD, PG_T_SUB, PG_T_SUB };
  static const enum pg_operator others[]
    = { PG_T_MUL,  PG_T_MUL,  PG_T_MUL, PG_T_UDIV, PG_T_SDIV,
	PG_T_UREM, PG_T_SREM, PG_T_SHL, PG_T_LSHR, PG_T_ASHR };
  switch (random_below (10))
    {
    case 0:
      return keep (pool, build_choice (pool));
    case 1:
      return keep (pool, build_unary (pool));
    case 2:
    case 3:
      return keep (pool, build_conversion (pool));
    case 4:
      return add_random_test (pool);
    default:
      break;
    }
  enum pg_operator op
    = !pool->is_linear && one_in (3) ? ONE_OF (others) : ONE_OF (linear);
  return keep (pool, build_binary (pool, op, 0));
}

struct pg_term *
random_address (struct pg_term *base, unsigned *low_bit)
{
  unsigned offset = one_in (2) ? 0 : 4 * random_below (MEMORY_BITS / 4);
  offset += one_in (8);
  *low_bit = offset % 8;
  struct pg_term *address = pg_concat (base, pg_constant (base->table, 3, 0));
  return pg_add (address, pg_like (address, offset));
}
