/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Bounds on a term, from its form and from what is assumed of its parts.  */

#include "core/smt/assumptions.h"

#include "core/smt/advice.h"

static struct pg_interval bounds_within (const struct pg_term *term,
					 bool is_signed, unsigned depth);

/* BOUNDS in the other signedness.  They carry over if the sign is known.  */

static struct pg_interval
change_signedness (struct pg_interval bounds, unsigned width)
{
  pg_bits top = pg_top_bit (width);
  if ((bounds.low ^ bounds.high) & top)
    return (struct pg_interval){ 0, pg_mask (width) };
  return (struct pg_interval){ bounds.low ^ top, bounds.high ^ top };
}

static struct pg_interval
bounds_by_form (const struct pg_term *term, bool is_signed, unsigned depth)
{
  pg_bits mask = pg_mask (term->width);
  struct pg_interval any = { 0, mask }, inner;
  const struct pg_term *a = term->args[0], *b = term->args[1];
  if (!depth)
    return any;
  if (term->op == (is_signed ? PG_T_SEXT : PG_T_ZEXT))
    {
      pg_bits shift
	= is_signed ? pg_top_bit (term->width) - pg_top_bit (a->width) : 0;
      inner = bounds_within (a, is_signed, depth - 1);
      return (struct pg_interval){ inner.low + shift, inner.high + shift };
    }
  if (term->op == PG_T_ADD && pg_is_constant (b))
    {
      inner = bounds_within (a, is_signed, depth - 1);
      inner.low = (inner.low + b->attribute) & mask;
      inner.high = (inner.high + b->attribute) & mask;
      return inner.low <= inner.high ? inner : any;
    }
  if (is_signed)
    return any;
  switch (term->op)
    {
    case PG_T_AND:
      inner = pg_intersect (bounds_within (a, false, depth - 1),
			    bounds_within (b, false, depth - 1));
      return (struct pg_interval){ 0, inner.high };
    case PG_T_LSHR:
      if (pg_is_constant (b) && b->attribute < term->width)
	any.high >>= b->attribute;
      return any;
    case PG_T_POPCOUNT:
    case PG_T_CLZ:
    case PG_T_CTZ:
      return (struct pg_interval){ 0, term->width };
    default:
      return any;
    }
}

static struct pg_interval
bounds_within (const struct pg_term *term, bool is_signed, unsigned depth)
{
  if (pg_is_constant (term))
    {
      pg_bits value
	= term->attribute ^ (is_signed ? pg_top_bit (term->width) : 0);
      return (struct pg_interval){ value, value };
    }
  struct pg_interval bounds[2];
  for (unsigned sign = 0; sign < 2; sign++)
    {
      bounds[sign] = bounds_by_form (term, sign, depth);
      if (term->knowledge)
	bounds[sign]
	  = pg_intersect (bounds[sign], term->knowledge->bounds[sign]);
    }
  return pg_intersect (bounds[is_signed],
		       change_signedness (bounds[!is_signed], term->width));
}

struct pg_interval
pg_bounds (const struct pg_term *term, bool is_signed)
{
  return bounds_within (term, is_signed, PG_BOUNDS_DEPTH);
}
