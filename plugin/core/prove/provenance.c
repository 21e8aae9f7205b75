/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Two pointers can be equal and yet belong to different objects, as one past
   the end of an array and the start of the next do.  Alias analysis goes by
   what a pointer was derived from, also through integers, so this file does.

   The sources of a value are a tree of PG_SYMBOL_UNIONs over inputs, objects,
   and values that the region loaded or got from effects.  Only when two such
   trees differ are their leaves followed back to their roots.  Two more kinds
   of leaf are for pointers.c, ties.c and address-paths.c.  */

#include "core/prove/provenance.h"

#include "core/prove/address-paths.h"
#include "core/prove/decide.h"

enum
{
  /* So many definitions are followed to find one root, and so many PHIs
     searched for a twin.  */
  FUEL = 64,
  /* The key of a union of sources, if the value has only one of them; and of
     a union of one, if the value comes from that by arithmetic.  */
  EITHER = 1,
  MOVED = 2
};

struct pg_term *
pg_join_sources (struct pg_term *a, struct pg_term *b)
{
  if (!a || !b || a == b)
    return a ? a : b;
  return pg_symbol (a->table, PG_SYMBOL_UNION, 0, 1, 0, a, b);
}

static bool
is_union (const struct pg_term *sources, uint64_t key)
{
  return sources && pg_is_symbol (sources, PG_SYMBOL_UNION)
	 && (uint64_t) sources->attribute == key;
}

bool
pg_is_either (const struct pg_term *sources)
{
  return is_union (sources, EITHER);
}

bool
pg_is_moved (const struct pg_term *sources)
{
  return is_union (sources, MOVED);
}

struct pg_term *
pg_move_sources (struct pg_term *sources)
{
  if (!sources || pg_is_moved (sources))
    return sources;
  return pg_symbol (sources->table, PG_SYMBOL_UNION, MOVED, 1, 0, sources,
		    NULL);
}

struct pg_term *
pg_add_proviso (struct pg_term *sources, struct pg_term *condition)
{
  return pg_join_sources (
    sources,
    pg_symbol (sources->table, PG_SYMBOL_PROVISO, 0, 1, 0, condition, NULL));
}

struct pg_term *
pg_sources_of_name (struct pg_proof *proof, enum pg_side side, unsigned name)
{
  if (proof->traces[side].values[name])
    return proof->traces[side].shadows[name].sources;
  struct pg_scope at_entry = { proof, .side = side };
  return pg_facts_of (proof->change, side, name)->type->can_hold_address
	   ? pg_evaluate_name (&at_entry, name)
	   : NULL;
}

unsigned
pg_count_donors (const struct pg_expr *expr)
{
  if (!expr->type->can_hold_address || expr->is_distance
      || expr->operation == PG_COMPARE)
    return 0;
  bool is_offset = expr->operation == PG_POINTER_PLUS
		   || (expr->operation == PG_PLUS && expr->type->is_pointer);
  return is_offset ? 1 : expr->n_operands;
}

static bool
is_choice (const struct pg_expr *expr)
{
  return expr->operation == PG_SELECT || expr->operation == PG_MIN
	 || expr->operation == PG_MAX;
}

/* Where the path last read PLACE, or null.  */

static struct pg_term *
last_address_of (const struct pg_scope *scope, const struct pg_place *place)
{
  const struct pg_trace *trace = &scope->proof->traces[scope->side];
  for (unsigned i = trace->accesses.length; place && i-- > 0;)
    if (trace->accesses.at[i].place == place)
      return trace->accesses.at[i].address;
  return NULL;
}

struct pg_term *
pg_sources_of (struct pg_scope *scope, const struct pg_expr *expr,
	       struct pg_term *value)
{
  struct pg_terms *terms = &scope->proof->terms;
  if (!expr->type->can_hold_address)
    return NULL;
  struct pg_term *all = NULL;
  switch (expr->operation)
    {
    case PG_NAME:
      return pg_sources_of_name (scope->proof, scope->side, expr->number);
    case PG_OBJECT:
    case PG_LITERAL:
      return pg_evaluate (scope, expr);
    case PG_LOAD:
    case PG_CALL:
      /* A call may also hand back what it was given.  */
      all = pg_symbol (terms, PG_SYMBOL_LOADED, scope->stmt->id, 1, 0, value,
		       value ? last_address_of (scope, expr->place) : NULL);
      break;
    default:
      break;
    }
  for (unsigned i = 0; i < pg_count_donors (expr); i++)
    {
      struct pg_term *more = pg_sources_of (scope, expr->operands[i], NULL);
      all = all && more && all != more && is_choice (expr)
	      ? pg_symbol (terms, PG_SYMBOL_UNION, EITHER, 1, 0, all, more)
	      : pg_join_sources (all, more);
    }
  if (expr->n_operands > 1 && !is_choice (expr))
    all = pg_move_sources (all);
  return pg_join_sources (all, pg_sources_of_path (scope, expr->path));
}

struct tracing
{
  struct pg_proof *proof;
  unsigned fuel;
  /* The PHIs whose arguments are being followed.  */
  pg_term_list open_phis;
};

static struct pg_term *root_of_input (struct tracing *tracing,
				      struct pg_term *input);

/* Merge MORE into *ROOT, and return false if they are different roots.  */

static bool
merge_root (struct pg_term **root, struct pg_term *more)
{
  if (*root && more && *root != more)
    return false;
  *root = more ? more : *root;
  return true;
}

/* Merge the roots of EXPR, at the entry, into *ROOT.  Return false if it has
   several, or one that is no input or object.  */

static bool
trace_expr (struct tracing *tracing, struct pg_scope *scope,
	    const struct pg_expr *expr, struct pg_term **root)
{
  if (!expr->type->can_hold_address)
    return true;
  switch (expr->operation)
    {
    case PG_NAME:
      return merge_root (root,
			 root_of_input (tracing, pg_evaluate (scope, expr)));
    case PG_OBJECT:
    case PG_LITERAL:
      return merge_root (root, pg_evaluate (scope, expr));
    case PG_LOAD:
    case PG_CALL:
    case PG_UNMODELLED:
      return false;
    default:
      for (unsigned i = 0; i < pg_count_donors (expr); i++)
	if (!trace_expr (tracing, scope, expr->operands[i], root))
	  return false;
      return true;
    }
}

/* The same for the PHI that defines INPUT.  A root must be older than the PHI,
   or it could stand for another round of a loop.  */

static bool
trace_phi (struct tracing *tracing, struct pg_scope *scope,
	   struct pg_term *input, struct pg_term **root)
{
  const struct pg_change *change = tracing->proof->change;
  const struct pg_oracle *oracle = change->oracle;
  const struct pg_function *fn = change->functions[scope->side];
  unsigned name = ((const struct pg_input *) input->origin)->name;
  const struct pg_phi *phi = pg_defining_phi (fn, name);
  PG_FOR_EACH (open, tracing->open_phis)
    if (*open == input)
      return true;
  PG_PUSH (&tracing->proof->arena, tracing->open_phis, input);
  bool has_one = true;
  for (unsigned i = 0; has_one && i < phi->n_arguments; i++)
    {
      struct pg_argument argument = phi->arguments[i];
      has_one
	= argument.name
	    ? merge_root (
	      root,
	      root_of_input (tracing, pg_evaluate_name (scope, argument.name)))
	    : argument.constant
		&& trace_expr (
		  tracing, scope,
		  oracle->constant (oracle->data, argument.constant), root);
    }
  tracing->open_phis.length--;
  if (!has_one || !*root || !pg_is_symbol (*root, PG_SYMBOL_INPUT))
    return has_one;
  const struct pg_name *oldest
    = &fn->names[((const struct pg_input *) (*root)->origin)->name];
  unsigned join = fn->names[name].definition.block;
  return oldest->is_default
	 || (oldest->definition.block != PG_NONE
	     && oldest->definition.block != join
	     && pg_dominates (&change->dominators[scope->side],
			      oldest->definition.block, join));
}

static bool
have_same_arguments (const struct pg_phi *a, const struct pg_phi *b)
{
  bool are_same = a->n_arguments == b->n_arguments;
  for (unsigned i = 0; are_same && i < a->n_arguments; i++)
    are_same = pg_same_argument (a->arguments[i], b->arguments[i]);
  return are_same;
}

/* The result of the first PHI in its block that is just like that of NAME.  */

static unsigned
first_twin (const struct pg_function *fn, unsigned name)
{
  const struct pg_phi *phi = pg_defining_phi (fn, name);
  const struct pg_phi *first
    = fn->blocks[fn->names[name].definition.block].phis;
  for (const struct pg_phi *twin = first; twin < phi && twin < first + FUEL;
       twin++)
    if (have_same_arguments (twin, phi))
      return twin->result;
  return name;
}

/* The one input or object that INPUT is derived from, which may be itself;
   null if it reaches nothing.  */

static struct pg_term *
root_of_input (struct tracing *tracing, struct pg_term *input)
{
  const struct pg_change *change = tracing->proof->change;
  const struct pg_input *origin = input->origin;
  const struct pg_function *fn = change->functions[origin->side];
  if (pg_is_uninitialised (input))
    return NULL;
  if (!tracing->fuel)
    return input;
  tracing->fuel--;

  struct pg_scope scope = { tracing->proof, .side = origin->side };
  struct pg_term *root = NULL;
  const struct pg_stmt *stmt = pg_defining_stmt (fn, origin->name);
  const struct pg_expr *value
    = stmt ? pg_meaning_of (change, stmt)->value : NULL;
  if (value)
    return trace_expr (tracing, &scope, value, &root) ? root : input;
  if (!pg_defining_phi (fn, origin->name))
    return input;
  return trace_phi (tracing, &scope, input, &root)
	   ? root
	   : pg_evaluate_name (&scope, first_twin (fn, origin->name));
}

static struct pg_term *
root_of (struct pg_proof *proof, struct pg_term *leaf)
{
  struct tracing tracing = { proof, FUEL, { 0 } };
  return pg_is_symbol (leaf, PG_SYMBOL_INPUT) ? root_of_input (&tracing, leaf)
					      : leaf;
}

static void
collect_leaves (struct pg_proof *proof, struct pg_term *sources,
		pg_term_list *leaves)
{
  if (!sources || !pg_first_visit (sources))
    return;
  if (!pg_is_symbol (sources, PG_SYMBOL_UNION))
    PG_PUSH (&proof->arena, *leaves, sources);
  else
    for (unsigned i = 0; i < sources->arity; i++)
      collect_leaves (proof, sources->args[i], leaves);
}

static pg_term_list
leaves_of (struct pg_proof *proof, struct pg_term *sources)
{
  pg_term_list leaves = { 0 };
  pg_begin_walk (&proof->terms);
  collect_leaves (proof, sources, &leaves);
  return leaves;
}

/* Two loads count as one if they are one statement at one address, or their
   values are spelt the same.  */

static bool
is_among (const struct pg_term *root, const pg_term_list *roots)
{
  PG_FOR_EACH (other, *roots)
    if (*other == root
	|| (pg_is_symbol (root, PG_SYMBOL_LOADED)
	    && pg_is_symbol (*other, PG_SYMBOL_LOADED)
	    && ((root->attribute == (*other)->attribute
		 && root->args[1] == (*other)->args[1])
		|| root->args[0] == (*other)->args[0])))
      return true;
  return false;
}

struct pg_term *
pg_reaches_as_much (struct pg_proof *proof, struct pg_term *old_sources,
		    struct pg_term *new_sources)
{
  struct pg_term *condition = pg_truth (&proof->terms, true);
  if (!old_sources || old_sources == new_sources)
    return condition;
  if (pg_has_new_path (proof, old_sources, new_sources))
    return pg_truth (&proof->terms, false);
  pg_term_list needed = leaves_of (proof, old_sources);
  pg_term_list offered = leaves_of (proof, new_sources), roots = { 0 };
  unsigned n_traced = 0;
  PG_FOR_EACH (leaf, offered)
    if (pg_is_symbol (*leaf, PG_SYMBOL_PROVISO))
      condition = pg_and (condition, (*leaf)->args[0]);
  PG_FOR_EACH (leaf, needed)
    {
      struct pg_term *root
	= pg_is_symbol (*leaf, PG_SYMBOL_PATH) || is_among (*leaf, &offered)
	    ? NULL
	    : root_of (proof, *leaf);
      while (root && n_traced < offered.length && !is_among (root, &roots))
	{
	  struct pg_term *other = root_of (proof, offered.at[n_traced++]);
	  if (other)
	    PG_PUSH (&proof->arena, roots, other);
	}
      if (root && !is_among (root, &roots))
	condition = pg_and (condition,
			    pg_is_zero (pg_is_symbol (*leaf, PG_SYMBOL_LOADED)
					  ? (*leaf)->args[0]
					  : *leaf));
    }
  return condition;
}

static void
visit_parts (struct pg_term *term)
{
  if (pg_first_visit (term))
    for (unsigned i = 0; i < term->arity; i++)
      visit_parts (term->args[i]);
}

bool
pg_lost_sources_cancel (struct pg_proof *proof, struct pg_term *old_sources,
			struct pg_term *new_sources, struct pg_term *value)
{
  if (old_sources == new_sources)
    return true;
  if (pg_has_new_path (proof, old_sources, new_sources))
    return false;
  pg_term_list needed = leaves_of (proof, old_sources);
  pg_term_list offered = leaves_of (proof, new_sources);
  if (!pg_spend (proof, needed.length * offered.length / FUEL / FUEL))
    return false;
  PG_FOR_EACH (leaf, offered)
    if (pg_is_symbol (*leaf, PG_SYMBOL_PROVISO) && !is_among (*leaf, &needed))
      return false;
  pg_begin_walk (&proof->terms);
  visit_parts (value);
  PG_FOR_EACH (leaf, needed)
    {
      struct pg_term *part
	= pg_is_symbol (*leaf, PG_SYMBOL_LOADED) ? (*leaf)->args[0] : *leaf;
      bool is_atom = part->op == PG_T_SYMBOL || part->op == PG_T_LOAD;
      if (!pg_is_symbol (*leaf, PG_SYMBOL_PATH) && !is_among (*leaf, &offered)
	  && (!is_atom || !pg_first_visit (part)))
	return false;
    }
  return true;
}

void
pg_compare_sources (struct pg_proof *proof,
		    struct pg_term *const values[PG_SIDES],
		    struct pg_term *const sources[PG_SIDES], unsigned phase)
{
  if (!sources[PG_BEFORE] || sources[PG_BEFORE] == sources[PG_AFTER]
      || pg_is_constant (values[PG_AFTER]))
    return;
  struct pg_obligation reaches = {
    pg_or (pg_reaches_as_much (proof, sources[PG_BEFORE], sources[PG_AFTER]),
	   pg_is_zero (values[PG_BEFORE])),
    .phase = phase, .reason = PG_CHANGES_PROVENANCE, .cannot_refute = true,
    .is_forlorn = true
  };
  pg_require (proof, &reaches);
}
