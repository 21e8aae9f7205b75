/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes a PHI outside the region as a choice among its arguments, by the
   branches between its block and that block's immediate dominator.  */

#include "core/prove/phi-choice.h"

enum
{
  MAX_BLOCKS = 12
};

struct choice
{
  struct pg_scope *scope;
  unsigned head, join;
  /* Counts down, which also stops the search at a cycle.  */
  unsigned blocks_left;
};

struct pg_term *
pg_edge_condition (struct pg_scope *scope, const struct pg_edge *edge)
{
  const struct pg_change *change = scope->proof->change;
  const struct pg_block *source
    = &change->functions[scope->side]->blocks[edge->source];
  if (source->n_succs == 1)
    return pg_truth (&scope->proof->terms, true);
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
route (struct choice *choice, const struct pg_edge *edge)
{
  const struct pg_change *change = choice->scope->proof->change;
  enum pg_side side = choice->scope->side;
  struct pg_term *reached = pg_truth (&choice->scope->proof->terms, false);
  if (!pg_is_live (&change->dominators[side], edge))
    return reached;
  struct pg_term *taken = pg_edge_condition (choice->scope, edge);
  if (!taken || edge->source == choice->head)
    return taken;
  if (edge->source == choice->join || !choice->blocks_left)
    return NULL;
  choice->blocks_left--;

  const struct pg_block *source
    = &change->functions[side]->blocks[edge->source];
  for (unsigned i = 0; i < source->n_preds; i++)
    {
      struct pg_term *earlier = route (choice, source->preds[i]);
      if (!earlier)
	return NULL;
      reached = pg_or (reached, earlier);
    }
  return pg_and (reached, taken);
}

struct pg_term *
pg_phi_as_choice (struct pg_scope *scope, unsigned name)
{
  const struct pg_change *change = scope->proof->change;
  const struct pg_function *fn = change->functions[scope->side];
  const struct pg_dominators *dominators = &change->dominators[scope->side];
  const struct pg_phi *phi = pg_defining_phi (fn, name);
  unsigned join = fn->names[name].definition.block;
  const struct pg_block *block = &fn->blocks[join];
  if (block->n_preds > MAX_BLOCKS || block->n_preds != phi->n_arguments)
    return NULL;

  struct choice choice
    = { scope, dominators->immediate[join], join, MAX_BLOCKS };
  struct pg_term *value = NULL;
  for (unsigned i = 0; i < block->n_preds; i++)
    {
      struct pg_term *condition = route (&choice, block->preds[i]);
      if (!condition)
	return NULL;
      if (pg_is (condition, 0))
	continue;
      struct pg_term *argument
	= pg_evaluate_argument (scope, phi->arguments[i]);
      /* Each PHI's range may take an uninitialised value to be another.  */
      if (pg_is_uninitialised (argument))
	argument = pg_symbol (argument->table, PG_SYMBOL_ARBITRARY,
			      pg_pair (scope->side, name), argument->width, 0,
			      NULL, NULL);
      value = value ? pg_ite (condition, argument, value) : argument;
    }
  return value;
}
