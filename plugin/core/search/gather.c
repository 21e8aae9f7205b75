/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Picks the context of a claim: the definitions, recorded facts and dominating
   conditions of the names that it mentions, nearest first.  What it has to
   leave out is noted, since no witness may rest on that.  */

#include "core/search/search.h"

enum
{
  MAX_OBJECTS = 8,
  /* Of one input, with a hazard.  */
  MAX_USERS = 32,
  /* How many definitions a condition may be away from the claim.  */
  CONDITION_DEPTH = 2
};

struct gathering
{
  struct pg_run *run;
  struct pg_search *search;
  struct pg_reach reach;
  struct pg_gathered result;
  pg_term_list objects;
  /* How many inputs have been unfolded, and how much of the claim has been
     looked through for more.  */
  unsigned n_unfolded, n_hypotheses, n_equations;
  bool has_memory;
};

static void
discover (struct gathering *gathering, struct pg_term *term)
{
  struct pg_arena *arena = &gathering->run->arena;
  if (!pg_first_visit (term))
    return;
  if (pg_is_symbol (term, PG_SYMBOL_INPUT))
    {
      const struct pg_input *input = term->origin;
      gathering->search->context_stamps[input->name]
	= gathering->search->context_stamp;
      PG_PUSH (arena, gathering->result.inputs, term);
    }
  else if (pg_is_symbol (term, PG_SYMBOL_OBJECT))
    PG_PUSH (arena, gathering->objects, term);
  gathering->has_memory |= term->width == PG_MEMORY_WIDTH;
  for (unsigned i = 0; i < term->arity; i++)
    discover (gathering, term->args[i]);
}

/* Discover the symbols of what has been assumed since the last call, and
   return whether there was any.  */

static bool
catch_up (struct gathering *gathering)
{
  const struct pg_claim *claim = pg_claim_of (gathering->result.context);
  bool has_more = gathering->n_hypotheses < claim->hypotheses.length;
  while (gathering->n_equations < claim->equations.length)
    discover (gathering, claim->equations.at[gathering->n_equations++].value);
  while (gathering->n_hypotheses < claim->hypotheses.length)
    discover (gathering, claim->hypotheses.at[gathering->n_hypotheses++]);
  return has_more;
}

static void
leave_out (struct gathering *gathering, struct pg_term *symbol)
{
  PG_PUSH (&gathering->run->arena, gathering->result.left_out, symbol);
}

/* The old code got past each statement that used INPUT on the way here.  */

static void
add_users (struct gathering *gathering, struct pg_term *input)
{
  const struct pg_input *origin = input->origin;
  const struct pg_use *use = gathering->run->change->uses[origin->name];
  unsigned n_uses = gathering->reach.is_thorough ? UINT_MAX : PG_MAX_USES,
	   n_hazards = MAX_USERS;
  bool is_whole = true;
  for (; use && n_uses-- && n_hazards; use = use->next)
    {
      is_whole &= pg_assume_use (gathering->result.context, use);
      n_hazards -= catch_up (gathering);
    }
  if (use || !is_whole)
    leave_out (gathering, input);
}

static void
add_facts (struct gathering *gathering, struct pg_term *input,
	   bool includes_sign)
{
  const struct pg_change *change = gathering->run->change;
  struct pg_context *context = gathering->result.context;
  const struct pg_input *origin = input->origin;
  const struct pg_facts *facts
    = pg_facts_of (change, origin->side, origin->name);
  unsigned first = pg_claim_of (context)->hypotheses.length;
  pg_assume_facts (context, origin->side, input);
  /* What the pass dropped, it may have used first.  */
  if (pg_is_defined (change->functions[PG_BEFORE], origin->name)
      && pg_facts_of (change, PG_BEFORE, origin->name) != facts)
    pg_assume_facts (context, PG_BEFORE, input);
  if (includes_sign || facts->type->kind == PG_TYPE_FLOAT)
    pg_assume_sign (context, input);
  if (facts->is_approximate)
    leave_out (gathering, input);
  const pg_term_list *all = &pg_claim_of (context)->hypotheses;
  for (unsigned i = first; i < all->length; i++)
    PG_PUSH (&gathering->run->arena, gathering->result.facts, all->at[i]);
}

/* Whether the pass put another load or call for the one that defined NAME, or
   one for something else.  Neither then says what the other finds.  */

static bool
has_changed_load (const struct pg_change *change, unsigned name)
{
  const struct pg_stmt *old
    = pg_defining_stmt (change->functions[PG_BEFORE], name),
    *new_stmt = pg_defining_stmt (change->functions[PG_AFTER], name);
  return (old && old->memory_in && change->new_block_of[old->id] == PG_NONE)
	 || (new_stmt && new_stmt->memory_in
	     && change->old_block_of[new_stmt->id] == PG_NONE);
}

static void
add_definition (struct gathering *gathering, struct pg_term *input)
{
  const struct pg_change *change = gathering->run->change;
  struct pg_context *context = gathering->result.context;
  const struct pg_input *origin = input->origin;
  const struct pg_function *fn = change->functions[origin->side];
  const struct pg_stmt *stmt = pg_defining_stmt (fn, origin->name);
  if (pg_defining_phi (fn, origin->name))
    {
      if (!gathering->reach.includes_phis
	  || !pg_assume_phi (context, input).is_exact)
	PG_PUSH (&gathering->run->arena, gathering->result.open_phis, input);
      return;
    }
  if (stmt && !stmt->memory_in
      && pg_assume_definition (context, origin->side, input))
    {
      if (has_changed_load (change, origin->name))
	leave_out (gathering, input);
      return;
    }
  const struct pg_meaning *meaning
    = stmt ? pg_meaning_of (change, stmt) : NULL;
  const struct pg_expr *old
    = pg_defining_expr (change, PG_BEFORE, origin->name);
  if (gathering->has_memory
      && (gathering->reach.is_thorough || !change->is_by_statement) && old
      && old->operation == PG_LOAD)
    pg_assume_definition (context, PG_BEFORE, input);
  /* The new code may compute the same in a way that the claim cannot see.  */
  if (origin->side == PG_BEFORE || has_changed_load (change, origin->name)
      || (meaning && pg_hides_result (meaning))
      || (meaning && !stmt->memory_in && meaning->value
	  && meaning->value->operation != PG_CALL))
    leave_out (gathering, input);
}

static void
unfold_up_to (struct gathering *gathering, unsigned limit, bool includes_users)
{
  const pg_term_list *inputs = &gathering->result.inputs;
  while (gathering->n_unfolded < inputs->length
	 && gathering->n_unfolded < limit)
    {
      struct pg_term *input = inputs->at[gathering->n_unfolded++];
      if (pg_is_uninitialized (input))
	continue;
      add_facts (gathering, input, includes_users);
      add_definition (gathering, input);
      catch_up (gathering);
      if (includes_users)
	add_users (gathering, input);
    }
}

/* A name that the claim mentions and STMT has to do with, or 0.  */

static unsigned
find_mentioned (const struct gathering *gathering, const struct pg_stmt *stmt,
		unsigned depth)
{
  const struct pg_search *search = gathering->search;
  unsigned found = 0;
  for (unsigned i = 0; !found && !stmt->memory_in && i < stmt->n_uses; i++)
    {
      const struct pg_stmt *def = pg_defining_stmt (
	gathering->run->change->functions[PG_AFTER], stmt->uses[i]);
      if (search->context_stamps[stmt->uses[i]] == search->context_stamp)
	found = stmt->uses[i];
      else if (def && depth)
	found = find_mentioned (gathering, def, depth - 1);
    }
  return found;
}

/* Assume that EDGE was taken if that bears on the claim, and return whether it
   does.  Without HAS_ROOM it is only left out.  */

static bool
add_edge (struct gathering *gathering, const struct pg_edge *edge,
	  bool has_room)
{
  const struct pg_block *source
    = &gathering->run->change->functions[PG_AFTER]->blocks[edge->source];
  unsigned name
    = source->n_succs < 2 || !source->n_stmts
	? 0
	: find_mentioned (gathering, pg_last_stmt (source), CONDITION_DEPTH);
  if (name && !(has_room && pg_assume_edge (gathering->result.context, edge)))
    leave_out (gathering, pg_input_value (gathering->run, PG_AFTER, name));
  catch_up (gathering);
  return name;
}

/* Assume the conditions that bear on the claim, and the definitions that they
   bring in.  A thorough search goes on until no more do.  */

static void
add_conditions (struct gathering *gathering)
{
  struct pg_run *run = gathering->run;
  const struct pg_reach reach = gathering->reach;
  PG_VECTOR (const struct pg_edge *) edges = { 0 };
  PG_PUSH (&run->arena, edges, run->entry_edge);
  unsigned b = run->entry[PG_AFTER].block;
  for (unsigned i = 0; i < reach.dominators && b != PG_NONE; i++)
    {
      PG_PUSH (&run->arena, edges, pg_only_way_in (run->change, b));
      b = run->change->dominators[PG_AFTER].immediate[b];
    }

  unsigned limit = gathering->n_unfolded + reach.definitions / 2,
	   n_assumed = 0, n_earlier;
  do
    {
      n_earlier = n_assumed + gathering->n_unfolded;
      PG_FOR_EACH (edge, edges)
	if (*edge && (n_assumed < reach.definitions || reach.is_thorough)
	    && add_edge (gathering, *edge, n_assumed < reach.definitions))
	  {
	    *edge = NULL;
	    n_assumed++;
	  }
      unfold_up_to (gathering, limit, false);
    }
  while (reach.is_thorough && n_assumed + gathering->n_unfolded != n_earlier);

  /* Any input may be tested further up.  */
  const pg_term_list *inputs = &gathering->result.inputs;
  for (unsigned i = b == PG_NONE ? gathering->n_unfolded : 0;
       reach.is_thorough && i < inputs->length; i++)
    leave_out (gathering, inputs->at[i]);
}

static void
add_objects (struct gathering *gathering)
{
  struct pg_term *const *objects = gathering->objects.at;
  for (unsigned j = 0; j < gathering->objects.length; j++)
    if (j >= MAX_OBJECTS)
      leave_out (gathering, objects[j]);
    else
      for (unsigned i = 0; i <= j; i++)
	pg_assume_object (gathering->result.context, objects[j],
			  i ? objects[i - 1] : NULL);
}

struct pg_gathered
pg_gather_context (struct pg_proof *proof, const struct pg_context *given,
		   struct pg_reach reach, const pg_term_list *others)
{
  struct pg_run *run = proof->run;
  const struct pg_obligation *obligation = pg_obligation_of (given);
  struct gathering gathering
    = { run, proof->strategy->data, reach,
	.result.context = pg_new_context (&proof->past, obligation) };
  gathering.search->context_stamp++;
  pg_begin_walk (&run->terms);
  discover (&gathering, obligation->goal);
  const pg_term_list *hypotheses = &pg_claim_of (given)->hypotheses;
  for (unsigned i = hypotheses->length; i-- > 0;)
    discover (&gathering, hypotheses->at[i]);
  for (unsigned i = 0; others && i < others->length; i++)
    discover (&gathering, others->at[i]);
  /* The branches behind a PHI that the old code read may have trapped.  */
  const struct pg_trace *old = &run->traces[PG_BEFORE];
  if (pg_is_trap (obligation->kind))
    PG_FOR_EACH (binding, old->bindings)
      discover (&gathering, old->values[binding->name]->bits);

  unfold_up_to (&gathering, gathering.result.inputs.length + reach.definitions,
		reach.includes_users);
  add_conditions (&gathering);
  add_objects (&gathering);
  /* The fast path does best with the ranges first.  */
  pg_assume_context (gathering.result.context, given);
  return gathering.result;
}
