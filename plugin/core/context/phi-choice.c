/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes a PHI outside the region as a choice among its arguments, by the
   branches between its block and that block's immediate dominator:

     if (c) ... else ...
     x = PHI <a, b>;          =>          x == (c ? a : b)  */

#include "core/context/past.h"

enum
{
  MAX_BLOCKS = 12
};

struct routing
{
  struct pg_scope *scope;
  unsigned head, join;
  /* Counts down, which also stops the search at a cycle.  */
  unsigned blocks_left;
};

struct pg_term *
pg_edge_condition (struct pg_scope *scope, const struct pg_edge *edge)
{
  const struct pg_change *change = scope->run->change;
  const struct pg_block *source
    = &change->functions[scope->side]->blocks[edge->source];
  if (source->n_succs == 1)
    return pg_truth (&scope->run->terms, true);
  if (!source->is_conditional
      || (edge->kind != PG_EDGE_TRUE && edge->kind != PG_EDGE_FALSE))
    return NULL;
  const struct pg_meaning *branch
    = pg_meaning_of (change, &source->stmts[source->n_stmts - 1]);
  struct pg_term *is_false = pg_is_zero (pg_evaluate (scope, branch->value));
  return edge->kind == PG_EDGE_FALSE ? is_false : pg_not (is_false);
}

/* The condition under which control goes from the head along EDGE.  */

static struct pg_term *
route (struct routing *routing, const struct pg_edge *edge)
{
  const struct pg_change *change = routing->scope->run->change;
  enum pg_side side = routing->scope->side;
  struct pg_term *reached = pg_truth (&routing->scope->run->terms, false);
  if (!pg_is_live (&change->dominators[side], edge))
    return reached;
  if (edge->source == routing->head)
    reached = pg_not (reached);
  else if (edge->source == routing->join || !routing->blocks_left)
    return NULL;
  else
    {
      routing->blocks_left--;
      const struct pg_block *source
	= &change->functions[side]->blocks[edge->source];
      for (unsigned i = 0; i < source->n_preds; i++)
	{
	  struct pg_term *earlier = route (routing, source->preds[i]);
	  if (!earlier)
	    return NULL;
	  reached = pg_or (reached, earlier);
	}
    }
  routing->scope->guard = reached;
  struct pg_term *taken = pg_edge_condition (routing->scope, edge);
  routing->scope->guard = NULL;
  return taken ? pg_and (reached, taken) : NULL;
}

struct pg_choice
pg_phi_as_choice (struct pg_scope *scope, unsigned name)
{
  struct pg_terms *terms = &scope->run->terms;
  const struct pg_change *change = scope->run->change;
  const struct pg_function *fn = change->functions[scope->side];
  const struct pg_dominators *dominators = &change->dominators[scope->side];
  const struct pg_phi *phi = pg_defining_phi (fn, name);
  unsigned join = fn->names[name].definition.block,
	   head = dominators->immediate[join];
  const struct pg_block *block = &fn->blocks[join];
  struct pg_choice choice = { 0 };
  if (!phi || block->n_preds > MAX_BLOCKS || block->n_preds != phi->n_arguments
      || head == PG_NONE)
    return choice;
  for (unsigned i = 0; i < block->n_preds; i++)
    if (pg_is_live (dominators, block->preds[i])
	&& pg_dominates (dominators, join, block->preds[i]->source))
      return choice;

  struct routing routing = { scope, head, join, MAX_BLOCKS };
  struct pg_term *conditions[MAX_BLOCKS];
  choice.is_exact = true;
  choice.first_branch = pg_last_stmt (&fn->blocks[head]);
  for (unsigned i = 0; choice.is_exact && i < block->n_preds; i++)
    choice.is_exact = (conditions[i] = route (&routing, block->preds[i]));
  for (unsigned i = 0; i < block->n_preds; i++)
    {
      if (!pg_is_live (dominators, block->preds[i]))
	continue;
      struct pg_term *condition
	= choice.is_exact ? conditions[i]
			  : pg_symbol (terms, PG_SYMBOL_SUCCESSOR,
				       pg_pair (2 * join + scope->side, i), 1,
				       0, NULL, NULL);
      struct pg_term *argument
	= pg_evaluate_argument (scope, phi->arguments[i]);
      struct pg_term *is_valid
	= phi->arguments[i].name ? pg_validity_of_input (
	    scope->run, scope->side, phi->arguments[i].name)
				 : NULL;
      /* Each PHI's range may take an uninitialized value to be another.  */
      if (pg_is_uninitialized (argument))
	argument
	  = pg_symbol (terms, PG_SYMBOL_ARBITRARY, pg_pair (scope->side, name),
		       argument->width, 0, NULL, NULL);
      if (!is_valid)
	is_valid = pg_truth (terms, true);
      choice.is_valid = choice.value
			  ? pg_ite (condition, is_valid, choice.is_valid)
			  : is_valid;
      choice.value
	= choice.value ? pg_ite (condition, argument, choice.value) : argument;
    }
  return choice;
}
