/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The difference of two pointers is divided by the size of an element, and
   then mostly compared with a constant or multiplied again.  A 64-bit division
   is more than Z3's budget allows, so these rules get rid of it.

     n_2 = d_1 /[ex] 24;
     if (n_2 < 3)		is as		if (d_1 < 72)  */

#include "core/smt/identities.h"

static bool
is_quotient_by_constant (const struct pg_term *term)
{
  const struct pg_term *divisor = term->args[1];
  return (term->op == PG_T_UDIV || term->op == PG_T_SDIV)
	 && pg_is_constant (divisor) && divisor->attribute
	 && divisor->attribute < pg_top_bit (term->width);
}

struct pg_term *
pg_undo_division (struct pg_term *a, struct pg_term *b)
{
  if (!is_quotient_by_constant (a) || !pg_is_constant (b)
      || !pg_is (pg_binary (PG_T_SREM, b, a->args[1]), 0))
    return NULL;
  struct pg_term *rest = pg_binary (a->op == PG_T_SDIV ? PG_T_SREM : PG_T_UREM,
				    a->args[0], a->args[1]);
  return pg_binary (PG_T_MUL, pg_sub (a->args[0], rest),
		    pg_binary (PG_T_SDIV, b, a->args[1]));
}

/* Whether QUOTIENT is less than the constant BOUND, in its own signedness.  */

static struct pg_term *
is_below (struct pg_term *quotient, struct pg_term *bound)
{
  struct pg_term *dividend = quotient->args[0], *divisor = quotient->args[1];
  bool is_signed = quotient->op == PG_T_SDIV;
  struct pg_term *least = is_signed ? pg_sign_bit (bound) : pg_like (bound, 0);
  if (pg_is (pg_at_most (bound, pg_binary (quotient->op, least, divisor),
			 is_signed),
	     1))
    return pg_truth (bound->table, false);
  if (pg_is (pg_less (pg_binary (quotient->op, pg_not (least), divisor), bound,
		      is_signed),
	     1))
    return pg_truth (bound->table, true);
  /* Division rounds towards zero.  */
  struct pg_term *limit = pg_binary (PG_T_MUL, bound, divisor);
  if (pg_is (pg_at_most (bound, pg_like (bound, 0), is_signed), 1))
    limit = pg_sub (limit, pg_like (bound, divisor->attribute - 1));
  return pg_less (dividend, limit, is_signed);
}

struct pg_term *
pg_compare_quotient (enum pg_operator op, struct pg_term *a, struct pg_term *b)
{
  if (!is_quotient_by_constant (a) || !pg_is_constant (b)
      || pg_is (a->args[1], 1))
    return NULL;
  bool is_signed = a->op == PG_T_SDIV;
  struct pg_term *zero = pg_like (b, 0);
  bool has_top_bit = b->attribute & pg_top_bit (b->width);
  /* The quotient is never the greatest value, after which B + 1 wraps.  */
  if (op == PG_T_EQ)
    return pg_and (pg_not (is_below (a, b)),
		   is_below (a, pg_like (b, b->attribute + 1)));
  if ((op == PG_T_SLT) == is_signed)
    return is_below (a, b);
  if (!is_signed)
    return is_below (a, has_top_bit ? zero : b);
  return (has_top_bit ? pg_or : pg_and) (pg_not (is_below (a, zero)),
					 is_below (a, b));
}
