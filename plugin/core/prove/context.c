/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What is known at the entry of a region about the names and objects in a
   claim: definitions, recorded facts and dominating conditions.

   In SSA form, a definition that dominates a point still holds there as an
   equation, since its operands cannot have changed without its running again.
   The same goes for a dominating condition.  For shared names all this is
   taken from the new code, which is right up to here by induction.  */

#include "core/prove/context.h"

#include "core/prove/evaluate.h"
#include "core/prove/facts.h"
#include "core/prove/float.h"
#include "core/prove/phi-choice.h"

enum
{
  MAX_OBJECTS = 8,
  /* How many definitions a condition may be away from the claim.  */
  CONDITION_DEPTH = 2
};

struct context
{
  struct pg_proof *proof;
  struct pg_claim *claim;
  /* Symbols in order of discovery, and how many have been unfolded.  */
  pg_term_list inputs, objects;
  unsigned n_unfolded;
  bool is_complete;
};

bool
pg_precedes_entry (const struct pg_proof *proof, enum pg_side side,
		   struct pg_position at)
{
  struct pg_position entry = proof->entry[side];
  if (at.block == entry.block)
    return at.is_phi || at.index < entry.index;
  return pg_dominates (&proof->change->dominators[side], at.block,
		       entry.block);
}

static void
discover (struct context *context, struct pg_term *term)
{
  struct pg_proof *proof = context->proof;
  if (!pg_first_visit (term))
    return;
  if (pg_is_symbol (term, PG_SYMBOL_INPUT))
    {
      const struct pg_input *input = term->origin;
      proof->name_stamps[input->name] = proof->context_stamp;
      PG_PUSH (&proof->arena, context->inputs, term);
    }
  else if (pg_is_symbol (term, PG_SYMBOL_OBJECT))
    PG_PUSH (&proof->arena, context->objects, term);
  for (unsigned i = 0; i < term->arity; i++)
    discover (context, term->args[i]);
}

static void
assume (struct context *context, struct pg_term *fact)
{
  if (!fact || pg_is (fact, 1))
    return;
  PG_PUSH (&context->proof->arena, context->claim->hypotheses, fact);
  discover (context, fact);
}

static bool
reads_memory (const struct pg_expr *expr)
{
  for (unsigned i = 0; i < expr->n_operands; i++)
    if (reads_memory (expr->operands[i]))
      return true;
  return expr->operation == PG_LOAD || expr->reads_memory;
}

static bool
has_facts (const struct pg_facts *facts)
{
  return facts->n_ranges || facts->known_mask;
}

static void
assume_facts (struct context *context, struct pg_term *symbol)
{
  const struct pg_input *input = symbol->origin;
  const struct pg_change *change = context->proof->change;
  const struct pg_facts *facts
    = pg_facts_of (change, input->side, input->name);
  assume (context, pg_facts_hold (facts, symbol));
  assume (context, pg_is_allowed_float (facts->type, symbol));

  /* What the pass dropped, it may have used first.  But the old facts of a
     PHI may be false of its new value; see users_cannot_tell.  */
  const struct pg_function *before = change->functions[PG_BEFORE];
  if (input->side == PG_BEFORE || !pg_is_defined (before, input->name))
    return;
  const struct pg_facts *old = pg_facts_of (change, PG_BEFORE, input->name);
  if (old == facts || !has_facts (old))
    return;
  struct pg_position old_home = before->names[input->name].definition;
  if (!old_home.is_phi
      && pg_precedes_entry (context->proof, PG_BEFORE, old_home)
      && pg_region_at (change, PG_BEFORE, old_home) == PG_NONE)
    assume (context, pg_facts_hold (old, symbol));
  else
    context->is_complete = false;
}

static void
unfold (struct context *context, struct pg_term *symbol)
{
  struct pg_proof *proof = context->proof;
  const struct pg_input *input = symbol->origin;
  const struct pg_function *fn = proof->change->functions[input->side];
  const struct pg_name *name = &fn->names[input->name];
  if (name->is_uninitialised)
    return;
  /* A name that only a PHI's choice mentions may never have been computed.  */
  bool was_computed
    = name->is_default
      || (name->definition.block != PG_NONE
	  && pg_precedes_entry (proof, input->side, name->definition));

  struct pg_scope scope = { proof, .side = input->side };
  struct pg_term *value = NULL;
  const struct pg_stmt *stmt = pg_defining_stmt (fn, input->name);
  const struct pg_meaning *meaning
    = stmt ? pg_meaning_of (proof->change, stmt) : NULL;
  if (meaning && meaning->kind == PG_ASSIGN && !reads_memory (meaning->value))
    value = pg_evaluate (&scope, meaning->value);
  else if (pg_defining_phi (fn, input->name))
    value = pg_phi_as_choice (&scope, input->name);

  if (value)
    {
      PG_PUSH (&proof->arena, context->claim->equations,
	       (struct pg_equation){ symbol, value });
      discover (context, value);
    }
  /* The new code may compute the same in a way that the claim cannot see.  */
  else if (input->side == PG_BEFORE)
    context->is_complete = false;
  if (!was_computed)
    return;
  assume_facts (context, symbol);
  if (stmt)
    assume (context, scope.defined_if);
}

static void
unfold_up_to (struct context *context, unsigned limit)
{
  while (context->n_unfolded < context->inputs.length
	 && context->n_unfolded < limit)
    unfold (context, context->inputs.at[context->n_unfolded++]);
}

static bool
bears_on_claim (const struct pg_proof *proof, const struct pg_stmt *stmt,
		unsigned depth)
{
  for (unsigned i = 0; i < stmt->n_uses; i++)
    {
      const struct pg_stmt *def
	= pg_defining_stmt (proof->change->functions[PG_AFTER], stmt->uses[i]);
      if (proof->name_stamps[stmt->uses[i]] == proof->context_stamp
	  || (def && depth && !def->memory_in
	      && bears_on_claim (proof, def, depth - 1)))
	return true;
    }
  return false;
}

/* The one edge by which control first comes to block B, or null.  */

static const struct pg_edge *
only_way_in (const struct pg_change *change, unsigned b)
{
  const struct pg_dominators *dominators = &change->dominators[PG_AFTER];
  const struct pg_block *block = &change->functions[PG_AFTER]->blocks[b];
  const struct pg_edge *way = NULL;
  for (unsigned i = 0; i < block->n_preds; i++)
    {
      const struct pg_edge *edge = block->preds[i];
      if (!pg_is_live (dominators, edge)
	  || pg_dominates (dominators, b, edge->source))
	continue;
      if (way)
	return NULL;
      way = edge;
    }
  return way;
}

/* Assume that EDGE was taken, and return whether that bears on the claim.  */

static bool
assume_edge (struct context *context, const struct pg_edge *edge)
{
  struct pg_proof *proof = context->proof;
  const struct pg_block *source
    = &proof->change->functions[PG_AFTER]->blocks[edge->source];
  if (source->n_succs < 2 || !source->n_stmts)
    return false;
  const struct pg_stmt *last = &source->stmts[source->n_stmts - 1];
  if (last->memory_in || !bears_on_claim (proof, last, CONDITION_DEPTH))
    return false;
  struct pg_scope scope = { proof, .side = PG_AFTER };
  struct pg_term *condition = pg_edge_condition (&scope, edge);
  assume (context, condition);
  context->is_complete &= condition != NULL;
  return true;
}

static void
assume_dominating_conditions (struct context *context, struct pg_reach reach)
{
  const struct pg_proof *proof = context->proof;
  unsigned n_assumed
    = proof->entry_edge && assume_edge (context, proof->entry_edge);
  unsigned b = proof->entry[PG_AFTER].block;
  for (unsigned i = 0;
       i < reach.dominators && n_assumed < reach.definitions && b != PG_NONE;
       i++)
    {
      const struct pg_edge *edge = only_way_in (proof->change, b);
      n_assumed += edge && assume_edge (context, edge);
      b = proof->change->dominators[PG_AFTER].immediate[b];
    }
  context->is_complete &= b == PG_NONE;
}

/* Objects are aligned, lie clear of address 0, and do not overlap.  */

static void
place_objects (struct context *context)
{
  context->is_complete &= context->objects.length <= MAX_OBJECTS;
  for (unsigned j = 0; j < context->objects.length && j < MAX_OBJECTS; j++)
    {
      struct pg_term *address = context->objects.at[j];
      const struct pg_object *object = address->origin;
      if (!object->size)
	continue;
      assume (context, pg_disjoint (address, (unsigned) object->size,
				    pg_like (address, 0), 1));
      assume (context, pg_not (pg_is_zero (address)));
      assume (context, pg_is_zero (pg_and (
			 address, pg_like (address, object->alignment - 1))));
      for (unsigned i = 0; i < j; i++)
	{
	  const struct pg_object *other = context->objects.at[i]->origin;
	  if (other->size && context->objects.at[i]->width == address->width)
	    assume (context, pg_disjoint (context->objects.at[i],
					  (unsigned) other->size, address,
					  (unsigned) object->size));
	}
    }
}

bool
pg_add_context (struct pg_proof *proof, struct pg_claim *claim,
		struct pg_reach reach)
{
  struct context context = { proof, claim, .is_complete = true };
  pg_term_list given = claim->hypotheses;
  proof->context_stamp++;
  pg_begin_walk (&proof->terms);
  discover (&context, claim->goal);
  for (unsigned i = given.length; i-- > 0;)
    discover (&context, given.at[i]);

  /* The fast path does best with the ranges first.  */
  claim->hypotheses = (pg_term_list){ 0 };
  unfold_up_to (&context, context.inputs.length + reach.definitions);
  assume_dominating_conditions (&context, reach);
  unfold_up_to (&context, context.n_unfolded + reach.definitions / 2);
  for (unsigned i = context.n_unfolded; i < context.inputs.length; i++)
    {
      const struct pg_input *input = context.inputs.at[i]->origin;
      context.is_complete &= input->side == PG_AFTER;
    }
  place_objects (&context);
  PG_FOR_EACH (hypothesis, given)
    PG_PUSH (&proof->arena, claim->hypotheses, *hypothesis);
  return context.is_complete;
}
