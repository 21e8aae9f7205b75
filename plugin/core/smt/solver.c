/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Turns claims into questions for Z3, and remembers the answers.  A question
   is known by its whole spelling, with symbols numbered in order of
   appearance, so no two are ever confused.  */

#include "core/smt/solver.h"

#include <search.h>
#include <string.h>

#include "core/smt/advice.h"
#include "core/smt/z3-query.h"

/* Z3 is not asked about more than this.  */
enum
{
  MAX_WIDTH = 8192,
  MAX_TERMS = 20000,
  /* As pg_weight counts, with and without the dear terms.  */
  MAX_EXACT_WEIGHT = 20000,
  MAX_WEIGHT = 200000
};

enum
{
  BASE_QUESTIONS = 100,
  STMTS_PER_QUESTION = 100,
  /* One that Z3 gives up on counts as so many.  */
  HARD_QUESTION = 25,
  /* And a long one as more than one.  */
  WORDS_PER_QUESTION = 4000,
  MAX_REMEMBERED_BYTES = 4 << 20
};

struct spelling
{
  struct pg_arena *arena;
  pg_numbers words;
  unsigned n_terms, address_width;
  uint64_t plain_weight, dear_weight;
  bool is_too_big;
};

struct remembered
{
  pg_numbers words;
  enum pg_answer answer;
  pg_bits *values;
  /* The last budget that paid for it.  */
  unsigned budget_id;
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

  *(pg_is_dear (term) ? &spelling->dear_weight : &spelling->plain_weight)
    += pg_weight (term);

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

/* Most claims hold whatever their products and quotients are, and those are
   what takes Z3's time and memory.  */

static enum pg_answer
ask (struct pg_question question, const struct spelling *spelling,
     pg_bits *values)
{
  struct pg_example *example = question.example, no_example = { 0 };
  bool is_light
    = spelling->dear_weight + spelling->plain_weight <= MAX_EXACT_WEIGHT
      || !spelling->dear_weight;
  if (spelling->dear_weight && !(is_light && example->terms.length))
    {
      question.is_abstract = true;
      question.example = &no_example;
      enum pg_answer answer = pg_ask_z3 (&question, values);
      if (answer != PG_FAILS)
	return answer;
    }
  question.is_abstract = false;
  question.example = example;
  return is_light ? pg_ask_z3 (&question, values) : PG_OUT_OF_BUDGET;
}

static void
forget (void *entry)
{
  (void) entry;
}

struct pg_solver_budget
pg_new_solver_budget (unsigned n_stmts)
{
  static unsigned n_budgets;
  if (lasting_arena.size > MAX_REMEMBERED_BYTES)
    {
      tdestroy (remembered_tree, forget);
      remembered_tree = NULL;
      pg_arena_clear (&lasting_arena);
    }
  return (struct pg_solver_budget){
    ++n_budgets, BASE_QUESTIONS + n_stmts / STMTS_PER_QUESTION, false
  };
}

static void
pay (struct pg_solver_budget *budget, struct remembered *entry)
{
  unsigned cost = entry->answer == PG_OUT_OF_BUDGET
		    ? HARD_QUESTION
		    : 1 + entry->words.length / WORDS_PER_QUESTION;
  budget->questions_left
    -= cost < budget->questions_left ? cost : budget->questions_left;
  entry->budget_id = budget->id;
}

static struct remembered *
ask_and_remember (const struct pg_question *question,
		  const struct spelling *spelling)
{
  const pg_numbers words = spelling->words;
  struct remembered *entry = PG_NEW (&lasting_arena, struct remembered, 1);
  entry->words.at = memcpy (PG_NEW (&lasting_arena, unsigned, words.length),
			    words.at, words.length * sizeof *words.at);
  entry->words.length = words.length;
  entry->values
    = PG_NEW (&lasting_arena, pg_bits, question->example->terms.length);
  entry->answer = ask (*question, spelling, entry->values);
  tsearch (entry, &remembered_tree, compare_remembered);
  return entry;
}

enum pg_answer
pg_solve (const struct pg_claim *claim, struct pg_example *example,
	  struct pg_solver_budget *budget)
{
  struct pg_terms *terms = claim->goal->table;
  struct pg_question question
    = { .example = example, .is_brief = budget->is_brief };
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
  if (spelling.is_too_big || spelling.plain_weight > MAX_WEIGHT)
    return PG_OUT_OF_BUDGET;
  question.address_width = spelling.address_width;

  PG_PUSH (terms->arena, spelling.words, question.is_brief);
  struct remembered wanted = { .words = spelling.words };
  struct remembered *const *found
    = tfind (&wanted, &remembered_tree, compare_remembered);
  bool is_paid = found && (*found)->budget_id == budget->id;
  if (!is_paid && !budget->questions_left)
    return PG_OUT_OF_BUDGET;
  struct remembered *entry
    = found ? *found : ask_and_remember (&question, &spelling);
  if (!is_paid)
    pay (budget, entry);
  example->values = entry->values;
  return entry->answer;
}
