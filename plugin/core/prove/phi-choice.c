/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes a PHI outside the region as a choice among its arguments, by the
   branches between its block and that block's immediate dominator.  */

#include "core/prove/phi-choice.h"

#include "core/prove/facts.h"
#include "core/prove/validity.h"

enum
{
  MAX_BLOCKS = 12,
  MAX_ARGUMENTS = 64,
  /* So many definitions are followed to see that a PHI can be anything.  */
  FREEDOM_FUEL = 32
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
route (struct routing *routing, const struct pg_edge *edge)
{
  const struct pg_change *change = routing->scope->proof->change;
  enum pg_side side = routing->scope->side;
  struct pg_term *reached = pg_truth (&routing->scope->proof->terms, false);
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
  struct pg_terms *terms = &scope->proof->terms;
  const struct pg_change *change = scope->proof->change;
  const struct pg_function *fn = change->functions[scope->side];
  const struct pg_dominators *dominators = &change->dominators[scope->side];
  const struct pg_phi *phi = pg_defining_phi (fn, name);
  unsigned join = fn->names[name].definition.block,
	   head = dominators->immediate[join];
  const struct pg_block *block = &fn->blocks[join];
  struct pg_choice choice = { 0 };
  if (block->n_preds > MAX_BLOCKS || block->n_preds != phi->n_arguments
      || head == PG_NONE)
    return choice;
  for (unsigned i = 0; i < block->n_preds; i++)
    if (pg_is_live (dominators, block->preds[i])
	&& pg_dominates (dominators, join, block->preds[i]->source))
      return choice;

  struct routing routing = { scope, head, join, MAX_BLOCKS };
  struct pg_term *conditions[MAX_BLOCKS];
  choice.is_exact = true;
  choice.first_branch
    = (struct pg_position){ head, fn->blocks[head].n_stmts - 1, false };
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
      struct pg_term *is_set = phi->arguments[i].name
				 ? pg_is_initialised (scope->proof, argument)
				 : NULL;
      /* Each PHI's range may take an uninitialised value to be another.  */
      if (pg_is_uninitialised (argument))
	{
	  argument = pg_symbol (terms, PG_SYMBOL_ARBITRARY,
				pg_pair (scope->side, name), argument->width,
				0, NULL, NULL);
	  is_set = pg_truth (terms, false);
	}
      if (!is_set)
	is_set = pg_truth (terms, true);
      choice.is_set
	= choice.value ? pg_ite (condition, is_set, choice.is_set) : is_set;
      choice.value
	= choice.value ? pg_ite (condition, argument, choice.value) : argument;
    }
  return choice;
}

/* A PHI uses the argument that it chooses, which confirms its facts.  */

struct pg_term *
pg_facts_from_arguments (struct pg_scope *scope, unsigned name,
			 struct pg_term *value)
{
  const struct pg_change *change = scope->proof->change;
  const struct pg_phi *phi
    = pg_defining_phi (change->functions[scope->side], name);
  const struct pg_facts *own = pg_facts_of (change, scope->side, name);
  if (!pg_has_facts (own) || scope->proof->may_be_unset[name]
      || phi->n_arguments > MAX_ARGUMENTS)
    return NULL;
  /* Where they imply the PHI's own facts, those are the simplest way to put
   * it. */
  struct pg_term *holds = pg_facts_hold (own, value),
		 *others = pg_truth (value->table, false);
  bool has_own = false;
  for (unsigned i = 0; i < phi->n_arguments; i++)
    {
      struct pg_argument argument = phi->arguments[i];
      if (argument.name == name)
	continue;
      if (argument.name
	  && (scope->proof->may_be_unset[argument.name]
	      || change->functions[scope->side]
		   ->names[argument.name]
		   .is_unset))
	return NULL;
      struct pg_term *constant
	= argument.name ? NULL : pg_evaluate_argument (scope, argument);
      struct pg_term *fact
	= constant ? pg_eq (value, constant)
		   : pg_facts_hold (
		     pg_facts_of (change, scope->side, argument.name), value);
      if (fact == holds
	  || (constant && pg_is (pg_facts_hold (own, constant), 1)))
	has_own = true;
      else
	others = pg_or (others, fact);
    }
  return has_own ? pg_or (holds, others) : others;
}

/* Whether the definition of NAME says nothing of its value: it comes from
   outside, or counts up or down from something.  PHI is the one in question.
 */

static bool
is_free (const struct pg_proof *proof, enum pg_side side, unsigned name,
	 unsigned phi, unsigned *fuel)
{
  const struct pg_function *fn = proof->change->functions[side];
  const struct pg_phi *join = pg_defining_phi (fn, name);
  const struct pg_stmt *stmt = pg_defining_stmt (fn, name);
  if (!*fuel || pg_facts_of (proof->change, side, name)->is_approximate)
    return false;
  --*fuel;
  for (unsigned i = 0; join && i < join->n_arguments; i++)
    {
      unsigned argument = join->arguments[i].name;
      if (argument && argument != phi
	  && is_free (proof, side, argument, phi, fuel))
	return true;
    }
  if (!stmt)
    return fn->names[name].is_default && !fn->names[name].is_uninitialised;
  const struct pg_expr *value = pg_meaning_of (proof->change, stmt)->value;
  if (pg_hides_result (pg_meaning_of (proof->change, stmt)))
    return false;
  if (!value || value->operation == PG_LOAD || value->operation == PG_CALL)
    return true;
  bool is_sum = value->operation == PG_PLUS || value->operation == PG_MINUS
		|| value->operation == PG_POINTER_PLUS;
  for (unsigned i = 0;
       is_sum && value->type->kind == PG_TYPE_INTEGER && i < stmt->n_uses; i++)
    if (stmt->uses[i] == phi
	|| is_free (proof, side, stmt->uses[i], phi, fuel))
      return true;
  return false;
}

bool
pg_is_free_phi (const struct pg_proof *proof, enum pg_side side, unsigned name)
{
  unsigned fuel = FREEDOM_FUEL;
  return is_free (proof, side, name, name, &fuel);
}
