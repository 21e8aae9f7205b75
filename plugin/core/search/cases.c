/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Splits the paths through a switch that the pass made or removed, so that
   the new code has one way to go on each, and one element of a table to read.

     switch (x)
       case 1 ... 2: r = 7;             if (x - 1 <= 3)
       case 4: r = 9;           =>        r = table[x - 1];
       default: r = 0;                  else r = 0;

   Here the first way is split into x == 1 and x == 2, and the gap after it
   becomes x == 3.  */

#include "core/search/search.h"

enum
{
  /* A table has at most so many elements for each case.  */
  MAX_SPREAD = 16,
  /* How far a term and the definitions of its inputs are folded.  */
  MAX_DEPTH = 12
};

/* The switch that block B has on just one side, which goes to *SIDE; or null.
 */

static const struct pg_outline *
find_switch (const struct pg_change *change, unsigned b, enum pg_side *side)
{
  *side = change->functions[PG_AFTER]->blocks[b].is_switch;
  if (change->is_by_statement || change->functions[!*side]->blocks[b].is_switch
      || !pg_has_changed_switch (change, *side, b))
    return NULL;
  const struct pg_outline *outline = pg_outline_of (
    change, pg_last_stmt (&change->functions[*side]->blocks[b]));
  return outline->cases.length
	     && outline->operands.at[0]->type->width <= PG_MAX_CONSTANT_WIDTH
	   ? outline
	   : NULL;
}

unsigned
pg_count_cases (const struct pg_change *change, unsigned b)
{
  enum pg_side side;
  const struct pg_outline *outline = find_switch (change, b, &side);
  return outline ? MAX_SPREAD * outline->cases.length : 0;
}

void
pg_plan_cases (struct pg_proof *proof)
{
  struct pg_run *run = proof->run;
  struct pg_choice_of_cases *choice
    = &((struct pg_search *) proof->strategy->data)->choice;
  unsigned b = run->entry[PG_BEFORE].block;
  *choice = (struct pg_choice_of_cases){ 0 };
  choice->outline = find_switch (run->change, b, &choice->side);
  if (!choice->outline)
    return;
  struct pg_scope at_entry = { run, .side = choice->side };
  choice->index = pg_evaluate (&at_entry, choice->outline->operands.at[0]);
  choice->ways = pg_list_cases (run, choice->side, b, choice->index);
}

static struct pg_term *
constant_of (struct pg_run *run, const struct pg_expr *constant)
{
  return pg_wide_constant (&run->terms, constant->type->width,
			   constant->words);
}

/* The constant that TERM is if INDEX is VALUE, or null.  */

static struct pg_term *
fold (struct pg_run *run, struct pg_term *term, const struct pg_term *index,
      struct pg_term *value, unsigned depth)
{
  if (term == index || pg_is_constant (term))
    return term == index ? value : term;
  if (depth && pg_is_symbol (term, PG_SYMBOL_INPUT))
    {
      const struct pg_input *input = term->origin;
      const struct pg_expr *definition
	= pg_defining_expr (run->change, input->side, input->name);
      struct pg_scope at_entry = { run, .side = input->side };
      return definition && !definition->place
	       ? fold (run, pg_evaluate (&at_entry, definition), index, value,
		       depth - 1)
	       : NULL;
    }
  if (!depth || term->op == PG_T_SYMBOL)
    return NULL;
  struct pg_term *args[3] = { NULL };
  for (unsigned i = 0; i < term->arity; i++)
    {
      args[i] = fold (run, term->args[i], index, value, depth - 1);
      if (!args[i])
	return NULL;
    }
  struct pg_term *folded = pg_make (term->op, term->width, term->attribute,
				    args[0], args[1], args[2]);
  return pg_is_constant (folded) ? folded : NULL;
}

struct pg_term *
pg_fold_in_case (struct pg_proof *proof, struct pg_term *term)
{
  struct pg_run *run = proof->run;
  const struct pg_search *search = proof->strategy->data;
  for (unsigned i = run->conditions.length; search->choice.outline && i-- > 0;)
    {
      const struct pg_term *test = run->conditions.at[i];
      if (test->op == PG_T_EQ && pg_is_constant (test->args[1]))
	return fold (run, term, test->args[0], test->args[1], MAX_DEPTH);
    }
  return NULL;
}

/* Whether the old path may be taken if INDEX is VALUE.  */

static bool
may_take_old_path (struct pg_run *run, const struct pg_term *index,
		   struct pg_term *value)
{
  for (unsigned i = run->conditions.length; i-- > 0;)
    {
      const struct pg_term *holds
	= fold (run, run->conditions.at[i], index, value, MAX_DEPTH);
      if (holds && pg_is (holds, 0))
	return false;
    }
  return true;
}

/* The ways out of the new switch that the old path may stand for.  */

static pg_ways
split_by_new_cases (struct pg_run *run,
		    const struct pg_choice_of_cases *choice)
{
  const struct pg_outline *outline = choice->outline;
  pg_ways cases = { 0 };
  for (unsigned i = 0; i < outline->cases.length; i++)
    if (choice->ways.at[i].condition
	== run->conditions.at[run->conditions.length - 1])
      return cases;
  for (unsigned i = 0; i < outline->cases.length; i++)
    if (may_take_old_path (run, choice->index,
			   constant_of (run, outline->cases.at[i].low)))
      PG_PUSH (&run->arena, cases, choice->ways.at[i]);
  if (!cases.length)
    PG_PUSH (&run->arena, cases, choice->ways.at[outline->cases.length]);
  return cases;
}

/* Add to CASES that INDEX is each value from FIRST up to END.  */

static void
add_values (struct pg_run *run, pg_ways *cases, struct pg_term *index,
	    pg_bits first, pg_bits end)
{
  for (pg_bits left = (end - first) & pg_mask (index->width); left; left--)
    PG_PUSH (
      &run->arena, *cases,
      (struct pg_way){ .condition = pg_eq (index, pg_like (index, first++)) });
}

/* If each case is a power of two, a table may have an element for each power.
 */

static bool
has_only_powers (struct pg_run *run, const struct pg_outline *outline)
{
  PG_FOR_EACH (label, outline->cases)
    {
      pg_bits low = constant_of (run, label->low)->attribute;
      if (!low || (low & (low - 1))
	  || low != constant_of (run, label->high)->attribute)
	return false;
    }
  return true;
}

/* Add to CASES that INDEX is each power of two that the old path allows.  */

static void
add_powers (struct pg_run *run, pg_ways *cases, struct pg_term *index)
{
  for (pg_bits power = 1; power & pg_mask (index->width); power *= 2)
    if (may_take_old_path (run, index, pg_like (index, power)))
      add_values (run, cases, index, power, power + 1);
}

/* The values in a table for which the old switch goes the way that it has.  */

static pg_ways
split_by_elements (struct pg_run *run, const struct pg_choice_of_cases *choice)
{
  const struct pg_case *labels = choice->outline->cases.at;
  unsigned n_labels = choice->outline->cases.length, way = run->old_way;
  struct pg_term *index = choice->index,
		 *least = constant_of (run, labels[0].low),
		 *greatest = constant_of (run, labels[n_labels - 1].high),
		 *span = pg_sub (greatest, least);
  bool is_dense = span->attribute <= (pg_bits) MAX_SPREAD * n_labels;
  pg_ways cases = { 0 };
  if (way < n_labels)
    {
      pg_bits low = constant_of (run, labels[way].low)->attribute,
	      high = constant_of (run, labels[way].high)->attribute;
      if (is_dense && low != high)
	add_values (run, &cases, index, low, high + 1);
      return cases;
    }

  unsigned gap = way - n_labels;
  if (is_dense && gap && gap < n_labels)
    add_values (run, &cases, index,
		constant_of (run, labels[gap - 1].high)->attribute + 1,
		constant_of (run, labels[gap].low)->attribute);
  else if (has_only_powers (run, choice->outline))
    add_powers (run, &cases, index);
  else if (is_dense)
    PG_PUSH (&run->arena, cases,
	     (struct pg_way){
	       .condition = pg_less (span, pg_sub (index, least), false) });
  return cases;
}

pg_ways
pg_propose_cases (struct pg_proof *proof)
{
  const struct pg_search *search = proof->strategy->data;
  if (!search->choice.outline || !proof->run->conditions.length)
    return (pg_ways){ 0 };
  return search->choice.side == PG_AFTER
	   ? split_by_new_cases (proof->run, &search->choice)
	   : split_by_elements (proof->run, &search->choice);
}
