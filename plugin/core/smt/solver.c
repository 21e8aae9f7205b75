/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Turns claims into questions for Z3, and remembers the answers.  A question
   is known by its whole spelling, with symbols numbered in order of
   appearance, so no two are ever confused.  */

#include "core/smt/solver.h"

#include <search.h>
#include <string.h>

#include "core/smt/z3-query.h"

/* Z3 is not asked about more than this.  */
enum
{
  MAX_WIDTH = 1024,
  MAX_TERMS = 20000
};

struct spelling
{
  struct pg_arena *arena;
  pg_numbers words;
  unsigned n_terms, address_width;
  bool is_too_big;
};

struct remembered
{
  pg_numbers words;
  enum pg_answer answer;
  pg_bits *values;
};

static struct pg_arena lasting_arena;
static void *remembered_tree;

/* Spell out TERM unless that is done, and return its number.  */

static unsigned
spell (struct spelling *spelling, struct pg_term *term)
{
  if (!pg_first_visit (term))
    return term->note.number;
  spelling->is_too_big |= term->width > MAX_WIDTH || term->depth > MAX_TERMS
			  || spelling->n_terms > MAX_TERMS;
  if (spelling->is_too_big)
    return term->note.number = 0;
  if (term->op == PG_T_LOAD || term->op == PG_T_STORE)
    spelling->address_width = term->args[1]->width - 3;

  unsigned words[2 + PG_MAX_ARITY + 4] = { term->op, term->width };
  for (unsigned i = 0; i < term->arity; i++)
    words[2 + i] = spell (spelling, term->args[i]);
  if (term->op != PG_T_SYMBOL || term->arity)
    memcpy (&words[2 + PG_MAX_ARITY], &term->attribute, sizeof (pg_bits));
  for (unsigned i = 0; i < sizeof words / sizeof *words; i++)
    PG_PUSH (spelling->arena, spelling->words, words[i]);
  return term->note.number = ++spelling->n_terms;
}

static void
spell_list (struct spelling *spelling, const pg_term_list *list)
{
  pg_numbers roots = { 0 };
  PG_FOR_EACH (term, *list)
    PG_PUSH (spelling->arena, roots, spell (spelling, *term));
  /* No operator has this number, so it ends the terms.  */
  PG_PUSH (spelling->arena, spelling->words, UINT32_MAX);
  PG_PUSH (spelling->arena, spelling->words, roots.length);
  PG_FOR_EACH (root, roots)
    PG_PUSH (spelling->arena, spelling->words, *root);
}

static int
compare_remembered (const void *first, const void *second)
{
  const pg_numbers *a = &((const struct remembered *) first)->words;
  const pg_numbers *b = &((const struct remembered *) second)->words;
  if (a->length != b->length)
    return a->length < b->length ? -1 : 1;
  return memcmp (a->at, b->at, a->length * sizeof *a->at);
}

static const struct remembered *
ask_and_remember (const struct pg_question *question, pg_numbers words)
{
  struct remembered *entry = PG_NEW (&lasting_arena, struct remembered, 1);
  entry->words.at = memcpy (PG_NEW (&lasting_arena, unsigned, words.length),
			    words.at, words.length * sizeof *words.at);
  entry->words.length = words.length;
  entry->values
    = PG_NEW (&lasting_arena, pg_bits, question->example->terms.length);
  entry->answer = pg_ask_z3 (question, entry->values);
  tsearch (entry, &remembered_tree, compare_remembered);
  return entry;
}

enum pg_answer
pg_solve (const struct pg_claim *claim, struct pg_example *example)
{
  struct pg_terms *terms = claim->goal->table;
  struct pg_question question = { .example = example };
  PG_PUSH (terms->arena, question.facts, pg_not (claim->goal));
  PG_FOR_EACH (hypothesis, claim->hypotheses)
    PG_PUSH (terms->arena, question.facts, *hypothesis);
  PG_FOR_EACH (equation, claim->equations)
    PG_PUSH (terms->arena, question.facts,
	     pg_eq (equation->symbol, equation->value));

  /* Without a load or a store, any width of address will do.  */
  struct spelling spelling = { terms->arena, .address_width = 64 };
  pg_begin_walk (terms);
  spell_list (&spelling, &question.facts);
  spell_list (&spelling, &example->terms);
  if (spelling.is_too_big)
    return PG_OUT_OF_BUDGET;
  question.address_width = spelling.address_width;

  struct remembered wanted = { .words = spelling.words };
  const struct remembered *const *found
    = tfind (&wanted, &remembered_tree, compare_remembered);
  const struct remembered *entry
    = found ? *found : ask_and_remember (&question, spelling.words);
  example->values = entry->values;
  return entry->answer;
}
