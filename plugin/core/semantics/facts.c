/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Recorded ranges and known bits, and the bounds of types.  */

#include "core/semantics/numbers.h"

static struct pg_term *
constant_like (const struct pg_term *like, const struct pg_expr *constant)
{
  return pg_wide_constant (like->table, like->width, constant->words);
}

static struct pg_term *
is_at_most (const struct pg_type *type, struct pg_term *a, struct pg_term *b)
{
  if (type->kind != PG_TYPE_FLOAT)
    return pg_at_most (a, b, type->is_signed);
  return pg_at_most (pg_float_rank (a, type->has_signed_zeros),
		     pg_float_rank (b, type->has_signed_zeros), true);
}

/* Say that VALUE is within the outer bounds and in none of the gaps, since a
   conjunction suits the fast path.  */

static struct pg_term *
is_in_ranges (const struct pg_facts *facts, struct pg_term *value)
{
  struct pg_term *holds = pg_truth (value->table, true);
  struct pg_term *in_earlier = pg_truth (value->table, false);
  for (unsigned i = 0; i < 2 * facts->n_ranges; i += 2)
    {
      struct pg_term *low = constant_like (value, facts->bounds[i]);
      struct pg_term *high = constant_like (value, facts->bounds[i + 1]);
      holds = pg_and (
	holds, pg_or (in_earlier, is_at_most (facts->type, low, value)));
      in_earlier = is_at_most (facts->type, value, high);
    }
  return facts->n_ranges ? pg_and (holds, in_earlier) : holds;
}

static struct pg_term *
is_in_bounds (const struct pg_type *type, struct pg_term *value)
{
  if (!type->least)
    return NULL;
  return pg_and (
    is_at_most (type, constant_like (value, type->least), value),
    is_at_most (type, value, constant_like (value, type->greatest)));
}

struct pg_term *
pg_facts_hold (const struct pg_facts *facts, struct pg_term *value)
{
  if (!facts->n_ranges && !facts->known_mask && !facts->excludes_nan
      && !facts->is_nan)
    return is_in_bounds (facts->type, value);
  struct pg_term *holds = is_in_ranges (facts, value);
  if (facts->known_mask)
    {
      struct pg_term *mask = constant_like (value, facts->known_mask);
      struct pg_term *bits = constant_like (value, facts->known_bits);
      holds
	= pg_and (holds, pg_eq (pg_and (value, mask), pg_and (bits, mask)));
    }
  if (facts->type->has_nans)
    holds = pg_ite (pg_is_nan (facts->type, value),
		    pg_truth (value->table, !facts->excludes_nan),
		    pg_and (holds, pg_truth (value->table, !facts->is_nan)));
  return pg_both (holds, is_in_bounds (facts->type, value));
}

bool
pg_is_restricted_type (const struct pg_type *type)
{
  if (type->half)
    return pg_is_restricted_type (type->half);
  return type->kind == PG_TYPE_FLOAT ? !type->has_nans || !type->has_infinities
				     : type->least != NULL;
}

struct pg_term *
pg_fits_type (const struct pg_type *type, struct pg_term *value)
{
  const struct pg_type *half = type->half;
  if (!pg_is_restricted_type (type))
    return NULL;
  if (!half)
    return pg_both (is_in_bounds (type, value),
		    pg_is_allowed_float (type, value));
  return pg_both (
    pg_fits_type (half, pg_extract (value, 0, half->width)),
    pg_fits_type (half, pg_extract (value, half->width, half->width)));
}
