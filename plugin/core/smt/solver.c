/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Turns claims into questions for Z3, and remembers the answers.  A question
   is known by its whole spelling, with symbols numbered in order of
   appearance, so no two are ever confused.  */

#include "core/smt/solver.h"

#include "core/smt/advice.h"
#include "core/smt/z3-query.h"

struct remembered
{
  pg_numbers spelling;
  enum pg_answer answer;
  pg_bits *values;
  /* The last budget that paid for it.  */
  unsigned budget_id;
  struct remembered *previous;
};

static struct pg_arena lasting_arena;
static struct remembered *latest;

/* Add TERM to SPELLING unless that is done, and return where it is.  */

static unsigned
spell (pg_numbers *spelling, struct pg_term *term)
{
  if (!pg_first_visit (term))
    return term->note.number;
  unsigned words[2 + PG_MAX_ARITY + 4] = { term->op, term->width };
  for (unsigned i = 0; i < term->arity; i++)
    words[2 + i] = spell (spelling, term->args[i]);
  if (term->op != PG_T_SYMBOL || term->arity)
    memcpy (&words[2 + PG_MAX_ARITY], &term->attribute, sizeof (pg_bits));
  for (unsigned i = 0; i < sizeof words / sizeof *words; i++)
    PG_PUSH (term->table->arena, *spelling, words[i]);
  return term->note.number = spelling->length;
}

static void
spell_list (struct pg_arena *arena, pg_numbers *spelling, pg_term_list list)
{
  PG_PUSH (arena, *spelling, list.length);
  PG_FOR_EACH (term, list)
    {
      unsigned root = spell (spelling, *term);
      /* No operator has this number, so it ends the terms.  */
      PG_PUSH (arena, *spelling, UINT32_MAX);
      PG_PUSH (arena, *spelling, root);
    }
}

static struct remembered *
recall (pg_numbers spelling)
{
  for (struct remembered *entry = latest; entry; entry = entry->previous)
    if (entry->spelling.length == spelling.length
	&& !memcmp (entry->spelling.at, spelling.at,
		    spelling.length * sizeof *spelling.at))
      return entry;
  return NULL;
}

void
pg_limit_answers (size_t size)
{
  if (lasting_arena.size <= size)
    return;
  latest = NULL;
  pg_arena_clear (&lasting_arena);
}

/* What fails with arbitrary functions in it may still hold without.  */

static enum pg_answer
ask (struct pg_query query, const struct pg_plan *plan, pg_bits *values)
{
  query.address_width = plan->address_width;
  query.is_abstract = true;
  enum pg_answer answer
    = plan->tries_abstract ? pg_ask_z3 (&query, NULL) : PG_FAILS;
  if (answer != PG_FAILS)
    return answer;
  query.is_abstract = false;
  return plan->tries_exact ? pg_ask_z3 (&query, values) : PG_OUT_OF_BUDGET;
}

static struct remembered *
ask_and_remember (const struct pg_query *query, const struct pg_plan *plan,
		  pg_numbers spelling)
{
  struct remembered *entry = PG_NEW (&lasting_arena, struct remembered, 1);
  entry->spelling.at
    = memcpy (PG_RESERVE (&lasting_arena, unsigned, spelling.length),
	      spelling.at, spelling.length * sizeof *spelling.at);
  entry->spelling.length = spelling.length;
  entry->values
    = PG_NEW (&lasting_arena, pg_bits, query->example->terms.length);
  entry->answer = ask (*query, plan, entry->values);
  entry->previous = latest;
  return latest = entry;
}

enum pg_answer
pg_solve (const struct pg_claim *claim, struct pg_example *example,
	  struct pg_solver_budget *budget)
{
  struct pg_terms *terms = claim->goal->table;
  struct pg_query query = { .example = example, .is_brief = budget->is_brief };
  PG_PUSH (terms->arena, query.facts, pg_not (claim->goal));
  PG_FOR_EACH (hypothesis, claim->hypotheses)
    PG_PUSH (terms->arena, query.facts, *hypothesis);
  PG_FOR_EACH (equation, claim->equations)
    PG_PUSH (terms->arena, query.facts,
	     pg_eq (equation->symbol, equation->value));
  const struct pg_plan plan = pg_plan_query (query.facts, example->terms);
  if (plan.is_too_big)
    return PG_OUT_OF_BUDGET;

  pg_numbers spelling = { 0 };
  pg_begin_walk (terms);
  PG_PUSH (terms->arena, spelling, query.is_brief);
  spell_list (terms->arena, &spelling, query.facts);
  spell_list (terms->arena, &spelling, example->terms);
  struct remembered *entry = recall (spelling);
  bool is_paid = entry && entry->budget_id == budget->id;
  if (!is_paid && !budget->questions_left)
    return PG_OUT_OF_BUDGET;
  if (!entry)
    entry = ask_and_remember (&query, &plan, spelling);
  if (!is_paid)
    pg_pay_for_answer (budget, entry->answer, entry->spelling.length);
  entry->budget_id = budget->id;
  example->values = entry->values;
  return entry->answer;
}
