/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Later passes give an access through &P->A[I] the path P->A[I].  So the end
   of one array cannot stand for the start of the next, though the two are
   equal and in one object.  Each step of such a path is a source of the
   address, and a new value may have only the steps that the old one has.
   Arithmetic may lead out of A, so nor may a step that the old value has only
   by way of arithmetic come to be the new one's own.  */

#include "core/prove/address-paths.h"

#include "core/prove/provenance.h"

enum
{
  /* So many definitions are followed on each side.  */
  FUEL = 64
};

struct search
{
  struct pg_proof *proof;
  unsigned fuel;
  bool follows_arithmetic;
};

struct pg_term *
pg_sources_of_path (struct pg_scope *scope, const struct pg_path_step *steps)
{
  struct pg_term *all = NULL;
  for (const struct pg_path_step *step = steps; step; step = step->next)
    {
      struct pg_term *base = pg_evaluate (scope, step->base);
      all = pg_join_sources (
	all,
	pg_symbol (base->table, PG_SYMBOL_PATH, step->id, 1, 0,
		   pg_add (base, pg_like (base, (pg_bits) (step->offset / 8))),
		   NULL));
    }
  return all;
}

/* The sources of the definition of INPUT, or null if a path cannot pass on
   through that.  */

static struct pg_term *
sources_of_definition (struct pg_proof *proof, const struct pg_input *input)
{
  const struct pg_stmt *stmt
    = pg_defining_stmt (proof->change->functions[input->side], input->name);
  const struct pg_expr *value
    = stmt ? pg_meaning_of (proof->change, stmt)->value : NULL;
  struct pg_scope scope = { proof, input->side, .stmt = stmt };
  return value && value->operation != PG_LOAD && value->operation != PG_CALL
	     && (value->type->is_pointer || value->n_operands <= 1)
	   ? pg_sources_of (&scope, value, NULL)
	   : NULL;
}

static bool
enters (const struct search *search, struct pg_term *sources)
{
  return sources && (search->follows_arithmetic || !pg_is_moved (sources))
	 && pg_first_visit (sources);
}

/* Visit the sources that a value with SOURCES is sure to have.  */

static void
visit_old (struct search *search, struct pg_term *sources)
{
  if (!enters (search, sources))
    return;
  if (pg_is_symbol (sources, PG_SYMBOL_INPUT) && search->fuel)
    {
      search->fuel--;
      visit_old (search,
		 sources_of_definition (search->proof, sources->origin));
    }
  else if (pg_is_symbol (sources, PG_SYMBOL_UNION) && !pg_is_either (sources))
    for (unsigned i = 0; i < sources->arity; i++)
      visit_old (search, sources->args[i]);
}

static bool find_new (struct search *search, struct pg_term *sources);

static bool
find_new_in_input (struct search *search, const struct pg_input *input)
{
  struct pg_proof *proof = search->proof;
  const struct pg_phi *phi
    = pg_defining_phi (proof->change->functions[input->side], input->name);
  if (!phi)
    return find_new (search, sources_of_definition (proof, input));
  if (!pg_facts_of (proof->change, input->side, input->name)->type->is_pointer)
    return false;
  for (unsigned i = 0; i < phi->n_arguments; i++)
    if (phi->arguments[i].name
	&& find_new (search, pg_sources_of_name (proof, input->side,
						 phi->arguments[i].name)))
      return true;
  return false;
}

/* Whether SOURCES may lead to a step that has not been visited.  */

static bool
find_new (struct search *search, struct pg_term *sources)
{
  if (!enters (search, sources))
    return false;
  if (pg_is_symbol (sources, PG_SYMBOL_UNION))
    return find_new (search, sources->args[0])
	   || (sources->arity > 1 && find_new (search, sources->args[1]));
  if (!pg_is_symbol (sources, PG_SYMBOL_INPUT))
    return pg_is_symbol (sources, PG_SYMBOL_PATH);
  if (!search->fuel)
    return true;
  search->fuel--;
  return find_new_in_input (search, sources->origin);
}

static bool
run (struct search search, struct pg_term *old_sources,
     struct pg_term *new_sources)
{
  struct search of_old = search;
  pg_begin_walk (&search.proof->terms);
  visit_old (&of_old, old_sources);
  return find_new (&search, new_sources);
}

static bool
has_new_step (struct pg_proof *proof, bool follows_arithmetic,
	      struct pg_term *old_sources, struct pg_term *new_sources)
{
  /* Most often no definition needs a look.  */
  return run ((struct search){ proof, 0, follows_arithmetic }, old_sources,
	      new_sources)
	 && run ((struct search){ proof, FUEL, follows_arithmetic },
		 old_sources, new_sources);
}

bool
pg_has_new_path (struct pg_proof *proof, struct pg_term *old_sources,
		 struct pg_term *new_sources)
{
  return has_new_step (proof, true, old_sources, new_sources)
	 || has_new_step (proof, false, old_sources, new_sources);
}
