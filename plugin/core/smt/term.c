/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The table that makes equal terms one object, and the leaves of terms.  */

#include "core/smt/term.h"

/* Where the term with these parts belongs.  */

static inline struct pg_term **
bucket_for (const struct pg_terms *terms, enum pg_operator op, unsigned width,
	    pg_bits attribute, struct pg_term *const args[PG_MAX_ARITY])
{
  const uint64_t odd = 0x9e3779b97f4a7c15;
  uint64_t hash = pg_pair (op, width) * odd + (uint64_t) attribute
		  + (uint64_t) (attribute >> 64) * (odd >> 1);
  for (unsigned i = 0; i < PG_MAX_ARITY && args[i]; i++)
    hash = hash * odd + args[i]->id;
  hash = (hash ^ hash >> 29) * odd;
  return &terms->buckets[hash >> 32 & (terms->n_buckets - 1)];
}

static void
enlarge (struct pg_terms *terms)
{
  struct pg_term **buckets = terms->buckets;
  unsigned n_buckets = terms->n_buckets;
  terms->n_buckets = n_buckets ? 4 * n_buckets : 128;
  terms->buckets = PG_NEW (terms->arena, struct pg_term *, terms->n_buckets);
  for (unsigned i = 0; i < n_buckets; i++)
    while (buckets[i])
      {
	struct pg_term *term = buckets[i];
	struct pg_term **bucket = bucket_for (terms, term->op, term->width,
					      term->attribute, term->args);
	buckets[i] = term->next_in_bucket;
	term->next_in_bucket = *bucket;
	*bucket = term;
      }
}

struct pg_term *
pg_intern (struct pg_terms *terms, enum pg_operator op, unsigned width,
	   pg_bits attribute, struct pg_term *a, struct pg_term *b,
	   struct pg_term *c)
{
  if (terms->count == terms->n_buckets)
    enlarge (terms);
  struct pg_term **bucket = bucket_for (terms, op, width, attribute,
					(struct pg_term *[]){ a, b, c });
  for (struct pg_term *term = *bucket; term; term = term->next_in_bucket)
    if (term->op == op && term->width == width && term->attribute == attribute
	&& term->args[0] == a && term->args[1] == b && term->args[2] == c)
      return term;

  struct pg_term *term = PG_RESERVE (terms->arena, struct pg_term, 1);
  *term = (struct pg_term){ attribute,
			    op,
			    width,
			    .args = { a, b, c },
			    .id = ++terms->count,
			    .table = terms,
			    .next_in_bucket = *bucket };
  for (; term->arity < PG_MAX_ARITY && term->args[term->arity]; term->arity++)
    {
      const struct pg_term *arg = term->args[term->arity];
      term->flags |= arg->flags;
      if (arg->depth >= term->depth)
	term->depth = arg->depth + 1;
    }
  /* A symbol's own flags are the top of its attribute; see pg_symbol.  */
  if (op == PG_T_SYMBOL)
    term->flags |= (unsigned) (attribute >> 96) | PG_VARIES;
  return *bucket = term;
}

struct pg_term *
pg_constant (struct pg_terms *terms, unsigned width, pg_bits value)
{
  if (width > PG_MAX_CONSTANT_WIDTH)
    return pg_intern (terms, PG_T_ZEXT, width, 0,
		      pg_constant (terms, PG_MAX_CONSTANT_WIDTH, value), NULL,
		      NULL);
  return pg_intern (terms, PG_T_CONSTANT, width, value & pg_mask (width), NULL,
		    NULL, NULL);
}

struct pg_term *
pg_wide_constant (struct pg_terms *terms, unsigned width,
		  const uint64_t *words)
{
  pg_bits low = words[0];
  if (width > 64)
    low |= (pg_bits) words[1] << 64;
  if (width <= PG_MAX_CONSTANT_WIDTH)
    return pg_constant (terms, width, low);
  struct pg_term *high
    = pg_wide_constant (terms, width - PG_MAX_CONSTANT_WIDTH, words + 2);
  return pg_concat (high, pg_constant (terms, PG_MAX_CONSTANT_WIDTH, low));
}

struct pg_term *
pg_sign_bit (struct pg_term *like)
{
  if (like->width <= PG_MAX_CONSTANT_WIDTH)
    return pg_like (like, pg_top_bit (like->width));
  return pg_concat (pg_truth (like->table, true),
		    pg_constant (like->table, like->width - 1, 0));
}

struct pg_term *
pg_symbol (struct pg_terms *terms, enum pg_symbol_kind kind, uint64_t key,
	   unsigned width, unsigned flags, struct pg_term *a,
	   struct pg_term *b)
{
  pg_bits attribute = (pg_bits) pg_pair (flags, kind) << 64 | key;
  return pg_intern (terms, PG_T_SYMBOL, width, attribute, a, b, NULL);
}

struct pg_term *
pg_resize (struct pg_term *term, unsigned width, bool is_signed)
{
  if (width <= term->width)
    return pg_extract (term, 0, width);
  return pg_make (is_signed ? PG_T_SEXT : PG_T_ZEXT, width, 0, term, NULL,
		  NULL);
}

struct pg_term *
pg_split_offset (struct pg_term *term, pg_bits *offset)
{
  *offset = 0;
  if (pg_is_constant (term))
    {
      *offset = term->attribute;
      return NULL;
    }
  if (term->op != PG_T_ADD || !pg_is_constant (term->args[1]))
    return term;
  *offset = term->args[1]->attribute;
  return term->args[0];
}

struct pg_term *
pg_disjoint (struct pg_term *a, unsigned a_size, struct pg_term *b,
	     unsigned b_size)
{
  return pg_make (PG_T_DISJOINT, 1, pg_pair (a_size, b_size), a, b, NULL);
}
