/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Turns claims into questions for Z3, and remembers the answers.  A question
   is copied into one term of a lasting table, with its symbols numbered in
   order of appearance, so no two are ever confused.  */

#include "core/smt/solver.h"

#include "core/smt/z3-query.h"

/* The origin of a question's copy.  */
struct remembered
{
  enum pg_answer answer;
  pg_bits *values;
  struct pg_receipt receipt;
};

static struct pg_arena lasting_arena;
static struct pg_terms questions = { .arena = &lasting_arena };

static struct pg_term *
copy (struct pg_term *term, unsigned *n_terms)
{
  if (!pg_first_visit (term))
    return term->note.pointer;
  struct pg_term *args[PG_MAX_ARITY] = { 0 };
  for (unsigned i = 0; i < term->arity; i++)
    args[i] = copy (term->args[i], n_terms);
  ++*n_terms;
  pg_bits attribute
    = term->op == PG_T_SYMBOL && !term->arity ? *n_terms : term->attribute;
  return term->note.pointer = pg_intern (&questions, term->op, term->width,
					 attribute, args[0], args[1], args[2]);
}

void
pg_limit_answers (size_t size)
{
  if (lasting_arena.size <= size)
    return;
  pg_arena_clear (&lasting_arena);
  questions = (struct pg_terms){ .arena = &lasting_arena };
}

enum pg_answer
pg_solve (const struct pg_claim *claim, struct pg_example *example,
	  struct pg_solver_budget *budget)
{
  struct pg_terms *terms = claim->goal->table;
  pg_term_list facts = { 0 };
  PG_PUSH (terms->arena, facts, pg_not (claim->goal));
  PG_FOR_EACH (hypothesis, claim->hypotheses)
    PG_PUSH (terms->arena, facts, *hypothesis);
  PG_FOR_EACH (equation, claim->equations)
    PG_PUSH (terms->arena, facts, pg_eq (equation->symbol, equation->value));
  struct pg_plan plan = pg_plan_query (facts, example, budget);
  if (plan.is_too_big || lasting_arena.size > PG_MAX_REMEMBERED_BYTES)
    return PG_OUT_OF_BUDGET;

  unsigned n_terms = 0;
  struct pg_term *key = pg_truth (&questions, plan.is_brief);
  pg_begin_walk (terms);
  PG_FOR_EACH (fact, facts)
    key = pg_intern (&questions, PG_T_AND, 0, 0, key, copy (*fact, &n_terms),
		     NULL);
  PG_FOR_EACH (term, example->terms)
    key = pg_intern (&questions, PG_T_OR, 0, 0, key, copy (*term, &n_terms),
		     NULL);
  struct remembered *entry = key->origin;
  if (!pg_can_afford (budget, entry ? &entry->receipt : NULL))
    return PG_OUT_OF_BUDGET;
  if (!entry)
    {
      entry = PG_NEW (&lasting_arena, struct remembered, 1);
      entry->values = PG_NEW (&lasting_arena, pg_bits, example->terms.length);
      enum pg_answer answer
	= plan.tries_abstract ? pg_ask_z3 (facts, &plan, NULL) : PG_FAILS;
      /* What fails with arbitrary functions in it may still hold without.  */
      plan.is_abstract = false;
      entry->answer = answer != PG_FAILS ? answer
		      : plan.tries_exact
			? pg_ask_z3 (facts, &plan, entry->values)
			: PG_OUT_OF_BUDGET;
      key->origin = entry;
    }
  pg_pay_for_answer (budget, &entry->receipt,
		     entry->answer == PG_OUT_OF_BUDGET, n_terms);
  example->values = entry->values;
  return entry->answer;
}
