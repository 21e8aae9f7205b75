/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Orders the variables of decision diagrams, and the facts that go into them.
   Diagrams stay small if high bits are tested first, and bits of one weight
   side by side.  */

#include "core/smt/advice.h"

#include <limits.h>

enum
{
  /* The weights of bits mostly lie within this of 0.  */
  MAX_WEIGHT = 1024,
  /* So many low bits of a shift's count are tested before all else.  */
  COUNT_BITS = 7,
  STEPS = 80000,
  STEPS_PER_HYPOTHESIS = 20000,
  REMEMBERED_FAILURES = 1024
};

/* What was undone comes up again in the pass's next instance, and a template's
   code in each instantiation.  */
static uint64_t failures[REMEMBERED_FAILURES];

static void
visit (struct pg_arena *arena, struct pg_survey *survey, struct pg_term *term,
       bool is_count)
{
  bool is_new_count = is_count && !survey->is_count[term->id];
  survey->is_count[term->id] |= is_count;
  if (!pg_first_visit (term) && !is_new_count)
    return;
  if (term->op == PG_T_LOAD && term->width <= PG_MAX_CONSTANT_WIDTH)
    PG_PUSH (arena, survey->loads, term);
  bool is_shift
    = term->op == PG_T_SHL || term->op == PG_T_LSHR || term->op == PG_T_ASHR;
  for (unsigned i = 0; pg_has_circuit (term) && i < term->arity; i++)
    visit (arena, survey, term->args[i], is_count || (is_shift && i == 1));
}

struct pg_survey
pg_survey_facts (struct pg_arena *arena, pg_term_list facts)
{
  struct pg_survey survey = { .fingerprint = pg_fingerprint (facts) };
  if (!facts.length
      || failures[survey.fingerprint % REMEMBERED_FAILURES]
	   == survey.fingerprint)
    return survey;
  survey.steps_left = STEPS;
  survey.is_count = PG_NEW (arena, bool, facts.at[0]->table->count + 1);
  pg_begin_walk (facts.at[0]->table);
  PG_FOR_EACH (fact, facts)
    {
      PG_PUSH (arena, survey.facts, *fact);
      visit (arena, &survey, *fact, false);
    }
  return survey;
}

int
pg_added_weight (const struct pg_term *term, unsigned index)
{
  const struct pg_term *b = term->args[1];
  int count = b && pg_is_constant (b) && b->attribute < b->width
		? (int) b->attribute
		: 0;
  if (index)
    return 0;
  switch (term->op)
    {
    case PG_T_SHL:
      return count;
    case PG_T_LSHR:
    case PG_T_ASHR:
      return -count;
    case PG_T_EXTRACT:
      return -(int) term->attribute;
    case PG_T_CONCAT:
      return (int) (term->width - term->args[0]->width);
    default:
      return 0;
    }
}

uint16_t
pg_rank_bit (const struct pg_survey *survey, const struct pg_term *leaf,
	     int weight, unsigned i)
{
  /* A truth value is likely to choose among wider ones.  */
  bool comes_first
    = leaf->width == 1 || (survey->is_count[leaf->id] && i < COUNT_BITS);
  return (uint16_t) (comes_first ? COUNT_BITS - i
				 : (unsigned) (2 * MAX_WEIGHT - weight) - i);
}

/* Whether TERM has a part with BITS, or is like one of LEAVES.  */

static bool
is_relevant (const pg_bdd *const *bits, const pg_term_list *leaves,
	     struct pg_term *term)
{
  if (pg_is_constant (term) || !pg_first_visit (term))
    return false;
  if (bits[term->id])
    return true;
  PG_FOR_EACH (leaf, *leaves)
    if (term->arity && (*leaf)->op == term->op
	&& (*leaf)->attribute == term->attribute)
      return true;
  for (unsigned i = 0; pg_has_circuit (term) && i < term->arity; i++)
    if (is_relevant (bits, leaves, term->args[i]))
      return true;
  return false;
}

/* The last fact is taken first, and then each that has to do with those taken.
 */

unsigned
pg_next_fact (struct pg_survey *survey, const pg_bdd *const *bits,
	      const pg_term_list *leaves, unsigned *steps)
{
  survey->steps_left += *steps;
  bool is_first = !leaves->length;
  for (unsigned i = survey->facts.length; survey->steps_left && i-- > 0;)
    {
      struct pg_term *fact = survey->facts.at[i];
      if (!fact)
	continue;
      pg_begin_walk (fact->table);
      if (!is_first && !is_relevant (bits, leaves, fact))
	continue;
      unsigned limit = is_first ? STEPS / 2 : STEPS_PER_HYPOTHESIS;
      *steps = limit < survey->steps_left ? limit : survey->steps_left;
      survey->steps_left -= *steps;
      survey->facts.at[i] = NULL;
      return i;
    }
  failures[survey->fingerprint % REMEMBERED_FAILURES] = survey->fingerprint;
  return UINT_MAX;
}
