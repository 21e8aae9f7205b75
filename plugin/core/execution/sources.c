/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Works out the provenance of each value of a region.  Its roots are the
   region's inputs, so two pointers that were computed before the region are
   never taken for each other.  */

#include "core/execution/values.h"

enum
{
  /* So many definitions of integers are followed.  */
  MAX_NAMES = 64
};

const struct pg_container *
pg_evaluate_path (const struct pg_scope *scope,
		  const struct pg_component *components,
		  const struct pg_place *place,
		  const struct pg_container *rest)
{
  struct pg_scope quiet = *scope;
  quiet.is_quiet = true;
  for (const struct pg_component *one = components; one; one = one->outer)
    {
      struct pg_container *container
	= PG_NEW (&scope->run->arena, struct pg_container, 1);
      *container = (struct pg_container){ one, .outer = rest };
      rest = container;
      if (!one->base)
	continue;
      pg_bits bytes;
      struct pg_term *base = pg_evaluate (&quiet, one->base);
      container->origin = pg_split_offset (base, &bytes);
      container->offset
	= (8 * bytes + (pg_bits) one->offset) & pg_mask (base->width + 3);
      container->is_fixed = place && one->base == place->base;
      container->lead = place ? place->offset - one->offset : 0;
    }
  return rest;
}

static const struct pg_source *
new_root (struct pg_term *root, const struct pg_type *type)
{
  return pg_add_source (
    (struct pg_source){ root, .stmt_id = PG_NONE,
			.pointer = type->is_pointer ? root : NULL },
    NULL);
}

const struct pg_source *
pg_sources_of_name (const struct pg_scope *scope, unsigned name)
{
  struct pg_run *run = scope->run;
  const struct pg_value *bound = run->traces[scope->side].values[name];
  if (bound && scope->is_on_path)
    return bound->sources;
  const struct pg_type *type
    = pg_facts_of (run->change, scope->side, name)->type;
  if (!type->can_hold_address)
    return NULL;
  struct pg_term *input = pg_input_value (run, scope->side, name);
  return pg_is_uninitialized (input) ? NULL : new_root (input, type);
}

/* Whether the result of EXPR is derived from its operands.  */

static bool
passes_on_sources (const struct pg_expr *expr)
{
  return expr->type->can_hold_address && !expr->is_distance
	 && expr->operation != PG_COMPARE;
}

/* The provenance of the pointer END, which SUM gives.  */

static const struct pg_source *
sources_of_sum (struct pg_scope *scope, const struct pg_expr *sum,
		struct pg_term *end)
{
  const struct pg_expr *first = pg_start_of (sum);
  struct pg_term *start = pg_evaluate (scope, first);
  struct pg_term *is_allowed = pg_may_advance (scope, start, end);
  const struct pg_source *all = NULL;
  for (const struct pg_source *from = pg_sources_of (scope, first, start);
       from; from = from->next)
    {
      struct pg_source source = *from;
      source.condition = pg_both (source.condition, is_allowed);
      if (source.pointer)
	source.pointer = source.pointer == start
			   ? end
			   : pg_add (source.pointer, pg_sub (end, start));
      source.path
	= pg_evaluate_path (scope, sum->components, NULL, source.path);
      all = pg_add_source (source, all);
    }
  return all;
}

/* Whether the old path branches on TEST, or chooses a value by it.  */

static bool
was_tested (const struct pg_run *run, struct pg_term *test)
{
  const struct pg_trace *old = &run->traces[PG_BEFORE];
  PG_FOR_EACH (binding, old->bindings)
    {
      const struct pg_term *bits = old->values[binding->name]->bits;
      if (bits->op == PG_T_ITE && bits->args[0] == test)
	return true;
    }
  return pg_is_constant (pg_recall (run, test));
}

/* When CHOICE gives its operand ARM, which has the bits OWN, and not OTHER.  C
   orders pointers only within one object, so of two equal ones that the old
   code has ordered, a MIN or MAX may give either:

     if (p > limit)
       p = limit;          =>          p = MIN <p, limit>;  */

static struct pg_term *
when_chosen (struct pg_scope *scope, const struct pg_expr *choice,
	     unsigned arm, struct pg_term *own, struct pg_term *other)
{
  if (choice->operation == PG_SELECT)
    {
      struct pg_term *is_zero
	= pg_is_zero (pg_evaluate (scope, choice->operands[0]));
      return arm ? is_zero : pg_not (is_zero);
    }
  struct pg_term *is_less = pg_less (own, other, false),
		 *is_greater = pg_less (other, own, false);
  bool are_ordered = scope->side == PG_BEFORE
		     || was_tested (scope->run, is_less)
		     || was_tested (scope->run, is_greater);
  if (choice->operation == PG_MAX)
    return are_ordered ? pg_not (is_less) : is_greater;
  return are_ordered ? pg_not (is_greater) : is_less;
}

/* The provenance of the value that CHOICE picks from its last two operands. */

static const struct pg_source *
sources_of_choice (struct pg_scope *scope, const struct pg_expr *choice)
{
  const struct pg_expr *const *arms
    = &choice->operands[choice->n_operands - 2];
  struct pg_term *bits[2]
    = { pg_evaluate (scope, arms[0]), pg_evaluate (scope, arms[1]) };
  const struct pg_source *all = NULL;
  for (unsigned i = 0; i < 2; i++)
    all
      = pg_sources_if (pg_sources_of (scope, arms[i], bits[i]),
		       when_chosen (scope, choice, i, bits[i], bits[!i]), all);
  return all;
}

/* The root for BITS, which the load or call EXPR has just given.  */

static const struct pg_source *
source_of_result (const struct pg_scope *scope, const struct pg_expr *expr,
		  struct pg_term *bits)
{
  const struct pg_trace *trace = &scope->run->traces[scope->side];
  struct pg_source source
    = { bits, .stmt_id = scope->stmt->id,
	.pointer = expr->type->is_pointer ? bits : NULL };
  for (unsigned i = trace->accesses.length;
       expr->place && !source.address && i-- > 0;)
    if (trace->accesses.at[i].reference.place == expr->place)
      source.address = trace->accesses.at[i].address;
  return pg_add_source (source, NULL);
}

/* SOURCES, with no word of the arithmetic that was done on them.  */

static const struct pg_source *
forget_pointers (const struct pg_source *sources)
{
  if (!sources)
    return NULL;
  struct pg_source source = *sources;
  source.pointer = NULL;
  return pg_add_source (source, forget_pointers (sources->next));
}

const struct pg_source *
pg_sources_of (const struct pg_scope *outer, const struct pg_expr *expr,
	       struct pg_term *bits)
{
  enum pg_operation operation = expr->operation;
  if (operation == PG_NAME)
    return pg_sources_of_name (outer, expr->number);
  if (!passes_on_sources (expr) || operation == PG_CONSTANT)
    return NULL;
  struct pg_scope scope = *outer;
  scope.is_quiet = true;
  if (!bits && operation != PG_LOAD)
    bits = pg_evaluate (&scope, expr);
  if (operation == PG_OBJECT || operation == PG_LITERAL)
    return new_root (bits, expr->type);
  if (operation != PG_LOAD && pg_start_of (expr))
    return sources_of_sum (&scope, expr, bits);
  if (operation == PG_SELECT
      || (expr->type->is_pointer
	  && (operation == PG_MIN || operation == PG_MAX)))
    return sources_of_choice (&scope, expr);

  const struct pg_source *all = NULL;
  for (unsigned i = 0; i < expr->n_operands; i++)
    all
      = pg_join_sources (all, pg_sources_of (&scope, expr->operands[i], NULL));
  if (expr->type->is_pointer
      && !(expr->n_operands == 1 && operation != PG_CALL
	   && expr->operands[0]->type->is_pointer))
    all = forget_pointers (all);
  /* A call may also hand back what it was given.  */
  if (bits && (operation == PG_LOAD || operation == PG_CALL))
    all = pg_join_sources (all, source_of_result (&scope, expr, bits));
  return all;
}

void
pg_find_sources_of_access (const struct pg_scope *scope,
			   struct pg_access *access)
{
  const struct pg_place *place = access->reference.place;
  const struct pg_source *sources
    = pg_sources_of (scope, place->base, access->base);
  if (sources && !sources->next)
    access->reference.containers_of_pointer = sources->path;
  /* Its bounds keep an index in its array, however that is spelt.  */
  if (place->is_in_bounds)
    sources = forget_pointers (sources);
  /* An access adds to the pointer that it goes through.  */
  struct pg_term *is_allowed = NULL;
  if (place->pointer && !place->base_object && scope->side == PG_AFTER)
    is_allowed = pg_may_advance (
      scope, access->pointer,
      pg_add (access->base,
	      pg_like (access->base, (pg_bits) (place->offset / 8))));
  access->sources
    = is_allowed ? pg_sources_if (sources, is_allowed, NULL) : sources;
}

/* Whether NAME is computed from narrow integers and constants alone, as the
   counter of a loop is.  */

static bool
is_mere_number (struct pg_walk *walk, unsigned name)
{
  const struct pg_change *change = walk->run->change;
  const struct pg_type *type = pg_facts_of (change, walk->side, name)->type;
  const struct pg_expr *value = pg_defining_expr (change, walk->side, name);
  if (!type->can_hold_address || (value && !passes_on_sources (value)))
    return true;
  if (type->is_pointer
      || (value ? !value->n_operands || value->operation == PG_CALL
		: !pg_defining_phi (change->functions[walk->side], name)))
    return false;
  for (unsigned i = 0; value && i < value->n_operands; i++)
    if (value->operands[i]->operation != PG_NAME
	&& value->operands[i]->operation != PG_CONSTANT)
      return false;
  return pg_walk_operands (walk, name);
}

static bool
leads_nowhere (struct pg_run *run, const struct pg_source *source)
{
  const struct pg_input *input = source->root->origin;
  if (source->stmt_id != PG_NONE
      || !pg_is_symbol (source->root, PG_SYMBOL_INPUT))
    return false;
  struct pg_walk walk
    = { run, input->side, is_mere_number, .fuel = MAX_NAMES };
  return pg_walk_name (&walk, input->name);
}

struct pg_term *
pg_reaches_as_much (struct pg_run *run, const struct pg_source *old,
		    const struct pg_source *new_sources, bool is_pointer)
{
  struct pg_term *all = pg_truth (&run->terms, true);
  for (; old && old != new_sources; old = old->next)
    {
      struct pg_term *is_kept = pg_stands_for (new_sources, old, is_pointer);
      if (pg_is (is_kept, 1) || leads_nowhere (run, old))
	continue;
      /* A null root leads nowhere.  */
      all = pg_and (all, pg_implies (old->condition,
				     pg_or (is_kept, pg_is_zero (old->root))));
    }
  return all;
}

static void
visit_parts (struct pg_term *term)
{
  if (pg_first_visit (term))
    for (unsigned i = 0; i < term->arity; i++)
      visit_parts (term->args[i]);
}

bool
pg_lacks_only_cancelled (const struct pg_source *old,
			 const struct pg_value *value)
{
  for (; old && old != value->sources; old = old->next)
    {
      if (pg_is (pg_stands_for (value->sources, old, false), 1))
	continue;
      pg_begin_walk (old->root->table);
      visit_parts (value->bits);
      if ((old->root->op != PG_T_SYMBOL && old->root->op != PG_T_LOAD)
	  || !pg_first_visit (old->root))
	return false;
    }
  return true;
}
