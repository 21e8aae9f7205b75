/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reduces a term under assumptions.  Each step puts an equal term in the place
   of another, so it is sound to stop anywhere.  */

#include "core/smt/assumptions.h"

static bool
are_disjoint (struct pg_assumptions *assumed, const struct pg_term *store,
	      struct pg_term *address, unsigned size)
{
  struct pg_term *test
    = pg_disjoint (store->args[1], store->args[2]->width, address, size);
  return pg_is (pg_normal_form (assumed, test), 1);
}

/* Read through the stores that cannot matter to LOAD.  */

static struct pg_term *
forward_stores (struct pg_assumptions *assumed, struct pg_term *load)
{
  struct pg_term *memory = load->args[0], *address = load->args[1];
  for (; memory->op == PG_T_STORE; memory = memory->args[0])
    {
      pg_bits offset, start;
      struct pg_term *stored = memory->args[2];
      if (pg_split_offset (address, &offset)
	    == pg_split_offset (memory->args[1], &start)
	  && stored->width >= load->width
	  && offset - start <= stored->width - load->width)
	return pg_extract (stored, (unsigned) (offset - start), load->width);
      if (!are_disjoint (assumed, memory, address, load->width))
	break;
    }
  return pg_make (PG_T_LOAD, load->width, load->attribute, memory, address,
		  NULL);
}

/* Sort STORE among the disjoint stores before it, and drop one that it
   overwrites.  */

static struct pg_term *
sort_stores (struct pg_assumptions *assumed, struct pg_term *store)
{
  struct pg_term *earlier = store->args[0];
  struct pg_term *address = store->args[1], *value = store->args[2];
  if (earlier->op != PG_T_STORE)
    return store;
  bool overwrites
    = earlier->args[1] == address && earlier->args[2]->width == value->width;
  if (!overwrites
      && (earlier->args[1]->id <= address->id
	  || !are_disjoint (assumed, earlier, address, value->width)))
    return store;
  struct pg_term *first = pg_normal_form (
    assumed, pg_make (PG_T_STORE, PG_MEMORY_WIDTH, store->attribute,
		      earlier->args[0], address, value));
  return overwrites ? first
		    : pg_make (PG_T_STORE, PG_MEMORY_WIDTH, earlier->attribute,
			       first, earlier->args[1], earlier->args[2]);
}

/* Decide TEST, which is whether something is below a constant, by an assumed
   test of it against another.  MIN and MAX mostly need no more.  */

static struct pg_term *
compare_limits (const struct pg_assumptions *assumed, struct pg_term *test)
{
  pg_bits bias = test->op == PG_T_SLT ? pg_top_bit (test->args[1]->width) : 0;
  PG_FOR_EACH (entry, assumed->trail)
    {
      const struct pg_term *known = entry->symbol;
      if (known->op != test->op || known->args[0] != test->args[0]
	  || !pg_is_constant (known->args[1]))
	continue;
      /* "Below" carries over to a higher limit, and "not below" to a lower. */
      if (pg_is (known->equal_to, (known->args[1]->attribute ^ bias)
				    < (test->args[1]->attribute ^ bias)))
	return known->equal_to;
    }
  return test;
}

/* One step on TERM, whose arguments are normal; TERM if there is none.  */

static struct pg_term *
reduce_once (struct pg_assumptions *assumed, struct pg_term *term)
{
  if (term->equal_to)
    return term->equal_to;
  if (term->op == PG_T_LOAD)
    return forward_stores (assumed, term);
  if ((term->op == PG_T_ULT || term->op == PG_T_SLT)
      && pg_is_constant (term->args[1]))
    return compare_limits (assumed, term);
  return term->op == PG_T_STORE ? sort_stores (assumed, term) : term;
}

struct pg_term *
pg_normal_form (struct pg_assumptions *assumed, struct pg_term *term)
{
  if (pg_is_constant (term) || !assumed->fuel)
    return term;
  if (term->normal_epoch == assumed->terms->epoch)
    return term->normal;
  assumed->fuel--;
  /* Equalities can lead back to TERM.  */
  term->normal_epoch = assumed->terms->epoch;
  term->normal = term;

  struct pg_term *args[PG_MAX_ARITY] = { 0 };
  bool has_changed = false;
  for (unsigned i = 0; i < term->arity; i++)
    {
      args[i] = pg_normal_form (assumed, term->args[i]);
      has_changed |= args[i] != term->args[i];
    }
  struct pg_term *next = has_changed
			   ? pg_make (term->op, term->width, term->attribute,
				      args[0], args[1], args[2])
			   : reduce_once (assumed, term);
  return term->normal = next == term ? term : pg_normal_form (assumed, next);
}
