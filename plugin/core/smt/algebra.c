/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tells that two terms differ only in the order and grouping of their
   operands, by subtracting one from the other.  Each monomial is a product of
   atoms in order of age, and so one term.  */

#include "core/smt/claim.h"

enum
{
  FUEL = 50000,
  MAX_FACTORS = 16,
  MAX_DEPTH = 2000
};

/* The coefficients of monomials, each of which notes its place here.  */
struct tally
{
  PG_VECTOR (pg_bits) counts;
  unsigned fuel;
};

/* A product of atoms, and of FACTORS that are still to be expanded.  */
struct product
{
  pg_bits coefficient;
  unsigned n_atoms, n_factors;
  struct pg_term *atoms[MAX_FACTORS], *factors[MAX_FACTORS];
};

static void
add_monomial (struct tally *tally, const struct product *product,
	      struct pg_term *one)
{
  struct pg_term *monomial = product->n_atoms ? product->atoms[0] : one;
  for (unsigned i = 1; i < product->n_atoms; i++)
    monomial = pg_intern (one->table, PG_T_MUL, one->width, 0, monomial,
			  product->atoms[i], NULL);
  if (pg_first_visit (monomial) || !tally->counts.length)
    {
      monomial->note.number = tally->counts.length;
      PG_PUSH (one->table->arena, tally->counts, 0);
    }
  tally->counts.at[monomial->note.number] += product->coefficient;
}

static void
insert_atom (struct product *product, struct pg_term *atom)
{
  unsigned i = product->n_atoms++;
  for (; i && product->atoms[i - 1]->id > atom->id; i--)
    product->atoms[i] = product->atoms[i - 1];
  product->atoms[i] = atom;
}

/* Add PRODUCT, which is used up, to TALLY.  */

static void
expand (struct tally *tally, struct product *product, struct pg_term *one)
{
  while (product->n_factors && tally->fuel)
    {
      if (product->n_factors + product->n_atoms == MAX_FACTORS)
	tally->fuel = 1;
      if (!--tally->fuel)
	return;
      struct pg_term *factor = product->factors[--product->n_factors];
      struct pg_term *a = factor->args[0], *b = factor->args[1];
      enum pg_operator op = factor->op;
      if (op == PG_T_CONSTANT)
	product->coefficient *= factor->attribute;
      else if (op == PG_T_ADD || op == PG_T_SUB || op == PG_T_NOT)
	{
	  /* ~A is -1 - A.  */
	  struct product other = *product;
	  other.factors[other.n_factors++] = b ? b : one;
	  other.coefficient *= op == PG_T_ADD ? 1 : ~(pg_bits) 0;
	  expand (tally, &other, one);
	  product->factors[product->n_factors++] = a;
	  product->coefficient *= b ? 1 : ~(pg_bits) 0;
	}
      else if (op == PG_T_MUL)
	{
	  product->factors[product->n_factors++] = a;
	  product->factors[product->n_factors++] = b;
	}
      else if (op == PG_T_SHL && pg_is_constant (b) && b->attribute < a->width)
	{
	  product->coefficient <<= b->attribute;
	  product->factors[product->n_factors++] = a;
	}
      else
	insert_atom (product, factor);
    }
  add_monomial (tally, product, one);
}

static bool
are_same_polynomial (struct pg_term *a, struct pg_term *b)
{
  struct tally tally = { .fuel = FUEL };
  struct pg_term *one = pg_like (a, 1);
  pg_begin_walk (a->table);
  expand (&tally, &(struct product){ 1, .n_factors = 1, .factors = { a } },
	  one);
  expand (&tally,
	  &(struct product){ ~(pg_bits) 0, .n_factors = 1, .factors = { b } },
	  one);
  PG_FOR_EACH (count, tally.counts)
    if (*count & pg_mask (a->width))
      return false;
  return tally.fuel;
}

bool
pg_are_plainly_equal (struct pg_term *a, struct pg_term *b)
{
  if (a == b)
    return true;
  if (a->width != b->width || a->width == PG_MEMORY_WIDTH
      || a->depth > MAX_DEPTH || b->depth > MAX_DEPTH)
    return false;
  /* As for the lanes of vectors.  */
  if (a->op == PG_T_CONCAT && b->op == PG_T_CONCAT)
    return pg_are_plainly_equal (a->args[1], b->args[1])
	   && pg_are_plainly_equal (a->args[0], b->args[0]);
  return a->width <= PG_MAX_CONSTANT_WIDTH && are_same_polynomial (a, b);
}
