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

struct entry
{
  struct pg_term *term;
  pg_bits count;
};

/* Terms with their counts.  Each notes its place here.  */
struct tally
{
  PG_VECTOR (struct entry) entries;
  unsigned fuel;
};

/* A product of atoms, and of FACTORS that are still to be expanded.  */
struct product
{
  pg_bits coefficient;
  unsigned n_atoms, n_factors;
  struct pg_term *atoms[MAX_FACTORS], *factors[MAX_FACTORS];
};

static pg_bits *
count_of (struct tally *tally, struct pg_term *term)
{
  if (pg_first_visit (term))
    {
      term->note.number = tally->entries.length;
      PG_PUSH (term->table->arena, tally->entries, (struct entry){ term, 0 });
    }
  return &tally->entries.at[term->note.number].count;
}

static void
add_monomial (struct tally *tally, const struct product *product,
	      struct pg_term *one)
{
  struct pg_term *monomial = product->n_atoms ? product->atoms[0] : one;
  for (unsigned i = 1; i < product->n_atoms; i++)
    monomial = pg_intern (one->table, PG_T_MUL, one->width, 0, monomial,
			  product->atoms[i], NULL);
  *count_of (tally, monomial) += product->coefficient;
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
  PG_FOR_EACH (entry, tally.entries)
    if (entry->count & pg_mask (a->width))
      return false;
  return tally.fuel;
}

/* An operator for which neither order nor grouping matters.  A choice of the
   lesser or the greater is known by its test.  */
struct lattice
{
  enum pg_operator op;
  bool is_choice, takes_lesser;
};

/* Set *FOUND to the operator of TERM, and return whether it is such a one.  */

static bool
find_lattice (const struct pg_term *term, struct lattice *found)
{
  *found = (struct lattice){ .op = term->op };
  if (term->op != PG_T_ITE)
    return term->op == PG_T_AND || term->op == PG_T_OR || term->op == PG_T_XOR;
  const struct pg_term *test = term->args[0];
  *found = (struct lattice){ test->op, true, term->args[1] == test->args[0] };
  return (test->op == PG_T_ULT || test->op == PG_T_SLT)
	 && term->args[1] == test->args[!found->takes_lesser]
	 && term->args[2] == test->args[found->takes_lesser];
}

/* Note each operand of the tree of LATTICE at TERM, by the bit SIDE. Constants
   go into *CONSTANT.  */

static void
gather (struct tally *tally, struct lattice lattice, struct pg_term *term,
	unsigned side, struct pg_term **constant)
{
  struct lattice own;
  if (!tally->fuel || !--tally->fuel)
    return;
  if (find_lattice (term, &own) && own.op == lattice.op
      && own.takes_lesser == lattice.takes_lesser)
    for (unsigned i = own.is_choice; i < term->arity; i++)
      gather (tally, lattice, term->args[i], side, constant);
  else if (pg_is_constant (term) && !lattice.is_choice)
    *constant = pg_binary (lattice.op, *constant, term);
  else if (lattice.op == PG_T_XOR)
    *count_of (tally, term) ^= side;
  else
    *count_of (tally, term) |= side;
}

static bool
have_same_operands (struct lattice lattice, struct pg_term *a,
		    struct pg_term *b)
{
  struct tally tally = { .fuel = FUEL };
  struct pg_term *neutral
    = lattice.op == PG_T_AND ? pg_not (pg_like (a, 0)) : pg_like (a, 0);
  struct pg_term *constants[2] = { neutral, neutral };
  pg_begin_walk (a->table);
  gather (&tally, lattice, a, 1, &constants[0]);
  gather (&tally, lattice, b, 2, &constants[1]);
  PG_FOR_EACH (entry, tally.entries)
    if (entry->count == 1 || entry->count == 2)
      return false;
  return tally.fuel && constants[0] == constants[1];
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
  struct lattice lattice;
  if ((find_lattice (a, &lattice) || find_lattice (b, &lattice))
      && have_same_operands (lattice, a, b))
    return true;
  return a->width <= PG_MAX_CONSTANT_WIDTH && are_same_polynomial (a, b);
}
