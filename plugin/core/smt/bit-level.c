/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Builds the set of counterexamples to a claim as a decision diagram, and sees
   whether it is empty.  Starting Z3 costs as much as thousands of these.

   A term with no circuit is a leaf, whose bits are free variables, and a
   hypothesis that is too dear is left out.  Both can only add counterexamples,
   so this proves, but never refutes.  */

#include "core/smt/claim.h"

#include "core/smt/advice.h"
#include "core/smt/assumptions.h"

enum
{
  MAX_LEAVES = 128
};

struct translator
{
  struct pg_arena arena;
  /* By term id.  */
  const pg_bdd **bits;
  struct pg_survey survey;
  pg_term_list leaves;
  unsigned n_comparisons;
};

static const pg_bdd *translate (struct translator *translator,
				struct pg_term *term, int weight);

static bool
is_translatable (const struct pg_term *term)
{
  return term->width != PG_MEMORY_WIDTH && term->width <= PG_MAX_CONSTANT_WIDTH
	 && term->depth <= PG_MAX_DIAGRAM_DEPTH;
}

static bool are_same_function (struct translator *translator,
			       struct pg_term *a, struct pg_term *b);

static bool
are_equal (struct translator *translator, struct pg_term *a, struct pg_term *b)
{
  if (a == b)
    return true;
  if (a->width != b->width || !pg_may_be_equal (a, b) || !pg_bdd_steps_left)
    return false;
  pg_bdd_steps_left--;
  if (pg_are_same_polynomial (a, b, 0) || are_same_function (translator, a, b))
    return true;
  if (!is_translatable (a) || !is_translatable (b)
      || (!pg_has_circuit (a) && !pg_has_circuit (b)))
    return false;
  const pg_bdd *first = translate (translator, a, 0),
	       *second = translate (translator, b, 0);
  return first && second && !memcmp (first, second, a->width * sizeof *first);
}

/* Whether A and B apply one operator to equal arguments.  */

static bool
are_same_function (struct translator *translator, struct pg_term *a,
		   struct pg_term *b)
{
  bool are_same = a->op == b->op && a->width == b->width && a->arity
		  && a->attribute == b->attribute && a->arity == b->arity
		  && translator->n_comparisons < PG_MAX_NESTED_COMPARISONS;
  translator->n_comparisons++;
  for (unsigned i = 0; are_same && i < a->arity; i++)
    are_same = are_equal (translator, a->args[i], b->args[i]);
  translator->n_comparisons--;
  return are_same;
}

/* The bits of the load TERM among those of a wider one, or null.  */

static const pg_bdd *
find_in_wider_load (struct translator *translator, struct pg_term *term,
		    int weight)
{
  pg_bits offset, start;
  const struct pg_term *origin = pg_split_offset (term->args[1], &offset);
  PG_FOR_EACH (load, translator->survey.loads)
    if ((*load)->op == PG_T_LOAD && (*load)->width > term->width
	&& (*load)->args[0] == term->args[0]
	&& pg_split_offset ((*load)->args[1], &start) == origin
	&& offset - start <= (*load)->width - term->width)
      {
	unsigned low = (unsigned) (offset - start);
	const pg_bdd *bits = translate (translator, *load, weight - (int) low);
	return bits ? bits + low : NULL;
      }
  return NULL;
}

static const pg_bdd *
translate_leaf (struct translator *translator, struct pg_term *term,
		int weight)
{
  const pg_bdd *part = term->op == PG_T_LOAD
			 ? find_in_wider_load (translator, term, weight)
			 : NULL;
  if (part)
    return part;
  for (unsigned i = 0; i < translator->leaves.length; i++)
    if (are_same_function (translator, term, translator->leaves.at[i]))
      return translator->bits[translator->leaves.at[i]->id];

  unsigned number = translator->leaves.length;
  if (number == MAX_LEAVES || term->width > PG_MAX_CONSTANT_WIDTH)
    return NULL;
  pg_bdd *bits = PG_RESERVE (&translator->arena, pg_bdd, term->width);
  for (unsigned i = 0; i < term->width; i++)
    {
      /* Whatever its rank, each bit has a level of its own.  */
      unsigned rank = pg_rank_bit (&translator->survey, term, weight, i);
      bits[i] = pg_bdd_variable (
	(rank * MAX_LEAVES + number) * PG_MAX_CONSTANT_WIDTH + i);
    }
  PG_PUSH (&translator->arena, translator->leaves, term);
  return translator->bits[term->id] = bits;
}

/* The bits of TERM, or null if they are too dear.  WEIGHT is that of the
   lowest where it is used.  */

static const pg_bdd *
translate (struct translator *translator, struct pg_term *term, int weight)
{
  if (translator->bits[term->id])
    return translator->bits[term->id];
  const pg_bdd *args[PG_MAX_ARITY] = { 0 }, *bits;
  if (pg_has_circuit (term))
    {
      for (unsigned i = 0; i < term->arity; i++)
	if (!(args[i] = translate (translator, term->args[i],
				   (term->width > 1 ? weight : 0)
				     + pg_added_weight (term, i))))
	  return NULL;
      pg_bdd *built = PG_RESERVE (&translator->arena, pg_bdd, term->width);
      pg_build_circuit (term, args, built);
      bits = built;
    }
  else
    bits = translate_leaf (translator, term, weight);
  return pg_bdd_steps_left ? translator->bits[term->id] = bits : NULL;
}

/* Add to FACTS that TERM has VALUE, in as many parts as can be translated. */

static void
add_facts (pg_term_list *facts, struct pg_term *term, bool value,
	   unsigned depth)
{
  if (term->op == PG_T_NOT)
    add_facts (facts, term->args[0], !value, depth);
  else if (depth && term->op == (value ? PG_T_AND : PG_T_OR))
    for (unsigned i = 0; i < term->arity; i++)
      add_facts (facts, term->args[i], value, depth - 1);
  else if (!pg_is (term, value) && is_translatable (term))
    PG_PUSH (term->table->arena, *facts, value ? term : pg_not (term));
}

/* What holds of a counterexample to CLAIM, with its equations put in.  */

static pg_term_list
list_facts (const struct pg_claim *claim)
{
  struct pg_assumptions assumed = pg_assume_equations (
    claim, claim->equations.length ? PG_NORMALISING_FUEL : 0);
  pg_term_list facts = { 0 };
  PG_FOR_EACH (hypothesis, claim->hypotheses)
    add_facts (&facts, pg_normal_form (&assumed, *hypothesis), true,
	       PG_FACT_DEPTH);
  add_facts (&facts, pg_normal_form (&assumed, claim->goal), false, 0);
  pg_retract (&assumed, 0);
  return facts;
}

bool
pg_holds_bit_by_bit (const struct pg_claim *claim)
{
  pg_term_list facts = list_facts (claim);
  unsigned n_terms = claim->goal->table->count + 1;
  struct translator translator = { 0 };
  translator.bits = PG_NEW (&translator.arena, const pg_bdd *, n_terms);
  translator.survey = pg_survey_facts (&translator.arena, facts, claim);
  pg_start_bdds ();
  pg_bdd counterexamples = PG_BDD_TRUE;
  while (counterexamples)
    {
      unsigned i = pg_next_fact (&translator.survey, translator.bits,
				 &translator.leaves, &pg_bdd_steps_left);
      if (i >= facts.length)
	break;
      const pg_bdd *holds = translate (&translator, facts.at[i], 0);
      pg_bdd left = holds ? pg_bdd_and (counterexamples, *holds) : 0;
      if (holds && pg_bdd_steps_left)
	counterexamples = left;
    }
  pg_close_survey (&translator.survey, pg_bdd_steps_left, !counterexamples);
  pg_arena_clear (&translator.arena);
  return !counterexamples;
}
