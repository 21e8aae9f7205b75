/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Hashes terms in the order of a walk, with each numbered at its first visit.
 */

#include "core/smt/advice.h"

struct digest
{
  uint64_t hash;
  unsigned n_terms;
};

static void
mix (struct digest *digest, uint64_t word)
{
  digest->hash = (digest->hash ^ word) * UINT64_C (0x9e3779b97f4a7c15);
  digest->hash ^= digest->hash >> 32;
}

static void
mix_term (struct digest *digest, struct pg_term *term)
{
  if (!pg_first_visit (term))
    {
      mix (digest, ~(uint64_t) term->note.number);
      return;
    }
  term->note.number = digest->n_terms++;
  mix (digest, (uint64_t) term->width << 32 | term->op << 8 | term->arity);
  if (term->op != PG_T_SYMBOL || term->arity)
    {
      mix (digest, (uint64_t) term->attribute);
      mix (digest, (uint64_t) (term->attribute >> 64));
    }
  for (unsigned i = 0; i < term->arity; i++)
    mix_term (digest, term->args[i]);
}

uint64_t
pg_fingerprint (pg_term_list terms)
{
  struct digest digest = { terms.length + 1, 0 };
  if (terms.length)
    pg_begin_walk (terms.at[0]->table);
  PG_FOR_EACH (term, terms)
    mix_term (&digest, *term);
  return digest.hash;
}
