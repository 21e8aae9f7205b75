/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Orders the variables of decision diagrams, and the facts that go into them.
   Diagrams stay small if high bits are tested first, and bits of one weight
   side by side.  */

#include "core/smt/advice.h"

#include <limits.h>

#include "core/advice/account.h"

enum
{
  /* The weights of bits mostly lie within this of 0.  */
  MAX_WEIGHT = 1024,
  /* So many low bits of a shift's count are tested before all else.  */
  COUNT_BITS = 7,
  MAX_STARTS = 4,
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

/* Whether GOAL is false, or only that some address is null, as is left when
   two pointers lead to different objects.  */

static bool
is_hopeless (const struct pg_term *goal)
{
  if (goal->op == PG_T_OR)
    return is_hopeless (goal->args[0]) && is_hopeless (goal->args[1]);
  return pg_is (goal, 0)
	 || (goal->op == PG_T_EQ && pg_is_constant (goal->args[1])
	     && pg_is_symbol (goal->args[0], PG_SYMBOL_OBJECT));
}

struct pg_survey
pg_survey_facts (struct pg_arena *arena, pg_term_list facts,
		 const struct pg_claim *claim)
{
  struct pg_survey survey = { .fingerprint = pg_fingerprint (facts) };
  if (!facts.length
      || failures[survey.fingerprint % REMEMBERED_FAILURES]
	   == survey.fingerprint)
    return survey;
  survey.steps_left = survey.steps_given = pg_diagram_steps_left (STEPS);
  /* A path that is never taken may go on for some tests after the one that
     contradicts the rest.  */
  survey.starts_left = is_hopeless (claim->goal) ? MAX_STARTS : 1;
  survey.is_count = PG_NEW (arena, bool, facts.at[0]->table->count + 1);
  pg_begin_walk (facts.at[0]->table);
  PG_FOR_EACH (fact, facts)
    {
      PG_PUSH (arena, survey.facts, *fact);
      visit (arena, &survey, *fact, false);
      if ((*fact)->op == PG_T_EQ
	  && ((*fact)->args[0]->op == PG_T_LOAD)
	       != ((*fact)->args[1]->op == PG_T_LOAD))
	PG_PUSH (arena, survey.findings, *fact);
    }
  return survey;
}

void
pg_close_survey (const struct pg_survey *survey, unsigned steps,
		 bool is_proved)
{
  pg_pay_for_diagram (survey->steps_given - survey->steps_left - steps);
  /* A function that has run short says nothing of what another could do.  */
  if (!is_proved && survey->steps_given == STEPS)
    failures[survey->fingerprint % REMEMBERED_FAILURES] = survey->fingerprint;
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

/* The weight of LEAF in the widest load that it is said to be a part of, or
   else WEIGHT.  */

static int
weight_in_memory (const struct pg_survey *survey, const struct pg_term *leaf,
		  int weight)
{
  unsigned widest = leaf->width;
  PG_FOR_EACH (fact, survey->findings)
    {
      const struct pg_term *part = (*fact)->args[(*fact)->args[0] == leaf];
      if (part->op != PG_T_LOAD
	  || (*fact)->args[(*fact)->args[0] != leaf] != leaf)
	continue;
      pg_bits offset, start;
      const struct pg_term *origin = pg_split_offset (part->args[1], &offset);
      PG_FOR_EACH (load, survey->loads)
	if ((*load)->width > widest
	    && pg_split_offset ((*load)->args[1], &start) == origin
	    && offset - start < (*load)->width)
	  {
	    widest = (*load)->width;
	    weight = (int) (offset - start);
	  }
    }
  return weight;
}

uint16_t
pg_rank_bit (const struct pg_survey *survey, const struct pg_term *leaf,
	     int weight, unsigned i)
{
  weight = weight_in_memory (survey, leaf, weight);
  /* A truth value is likely to choose among wider ones.  */
  bool comes_first
    = leaf->width == 1 || (survey->is_count[leaf->id] && i < COUNT_BITS);
  return (uint16_t) (comes_first ? COUNT_BITS - i
				 : (unsigned) (2 * MAX_WEIGHT - weight) - i);
}

/* Whether ADDRESS is null, or a symbol for a byte's address, made one in bits.
 */

static bool
is_plain_origin (const struct pg_term *address)
{
  return !address
	 || (address->op == PG_T_CONCAT && !address->args[0]->arity
	     && pg_is_constant (address->args[1]));
}

bool
pg_may_be_equal (struct pg_term *a, struct pg_term *b)
{
  pg_bits offset;
  const struct pg_term *first = pg_split_offset (a, &offset),
		       *second = pg_split_offset (b, &offset);
  return first != second
	 && !(is_plain_origin (first) && is_plain_origin (second));
}

/* Whether TERM has a part with BITS, or is like one of LEAVES, or is a factor
   of one.  */

static bool
is_relevant (const pg_bdd *const *bits, const pg_term_list *leaves,
	     struct pg_term *term)
{
  if (pg_is_constant (term) || !pg_first_visit (term))
    return false;
  if (bits[term->id])
    return true;
  PG_FOR_EACH (leaf, *leaves)
    if ((term->arity && (*leaf)->op == term->op
	 && (*leaf)->attribute == term->attribute)
	|| ((*leaf)->op == PG_T_MUL
	    && ((*leaf)->args[0] == term || (*leaf)->args[1] == term)))
      return true;
  for (unsigned i = 0; pg_has_circuit (term) && i < term->arity; i++)
    if (is_relevant (bits, leaves, term->args[i]))
      return true;
  return false;
}

/* The index of the last fact that is left, and that has to do with those taken
   unless IS_START; or UINT_MAX.  */

static unsigned
find_fact (const struct pg_survey *survey, const pg_bdd *const *bits,
	   const pg_term_list *leaves, bool is_start)
{
  for (unsigned i = survey->facts.length; i-- > 0;)
    if (survey->facts.at[i])
      {
	pg_begin_walk (survey->facts.at[i]->table);
	if (is_start || is_relevant (bits, leaves, survey->facts.at[i]))
	  return i;
      }
  return UINT_MAX;
}

unsigned
pg_next_fact (struct pg_survey *survey, const pg_bdd *const *bits,
	      const pg_term_list *leaves, unsigned *steps)
{
  survey->steps_left += *steps;
  *steps = 0;
  if (!survey->steps_left)
    return UINT_MAX;
  bool is_first = !leaves->length;
  unsigned i = find_fact (survey, bits, leaves, is_first);
  if (i == UINT_MAX && --survey->starts_left)
    i = find_fact (survey, bits, leaves, true);
  if (i == UINT_MAX)
    return i;
  unsigned limit = is_first ? STEPS / 2 : STEPS_PER_HYPOTHESIS;
  *steps = limit < survey->steps_left ? limit : survey->steps_left;
  survey->steps_left -= *steps;
  survey->facts.at[i] = NULL;
  return i;
}
