/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Arithmetic, or taking the address of a part, keeps a pointer in its object.
   That is smaller than half of the address space, so no chain of such steps
   wraps round.  To access what &A[I] points to is to access A[I].

   Alias analysis takes P + 4 to miss the first bytes of every object, so the
   new code may add only to a pointer that the old code shows to be in one.  */

#include "core/prove/pointers.h"

#include "core/prove/decide.h"
#include "core/prove/integer.h"
#include "core/prove/provenance.h"
#include "core/prove/uses.h"

enum
{
  /* Looking at so many old pointers counts as a step.  */
  POINTERS_PER_STEP = 64
};

struct pg_derivation
{
  /* The pointer that was added to, and the first in a chain of such steps.  */
  struct pg_term *start, *first;
  /* For an address: what an access to it claims, and how many bits that is. */
  struct pg_term *claims;
  int64_t size;
  unsigned phase;
};

static const struct pg_derivation *
derivation_of (const struct pg_scope *scope, const struct pg_expr *expr)
{
  const struct pg_trace *old = &scope->proof->traces[PG_BEFORE];
  return scope->side == PG_BEFORE && scope->is_on_path
	     && expr->operation == PG_NAME && old->values[expr->number]
	   ? old->shadows[expr->number].derivation
	   : NULL;
}

/* Assume that the way from START, if not null, to END does not wrap round.  */

static void
assume_no_wrap (struct pg_scope *scope, struct pg_term *start,
		struct pg_term *end)
{
  if (start && !pg_is_constant (start))
    pg_add_hazard (scope, (struct pg_hazard){ .safe_if = pg_does_not_wrap (
						start, pg_sub (end, start)) });
}

static struct pg_term *
claims_of_address (struct pg_scope *scope, const struct pg_place *place,
		   struct pg_term *address)
{
  struct pg_term *rest = pg_and (
    address, pg_like (address, (pg_bits) (place->alignment - 1) / 8));
  return pg_and (
    pg_evaluate (scope, place->is_in_bounds),
    pg_eq (rest, pg_like (rest, (pg_bits) place->misalignment / 8)));
}

static bool
is_address (const struct pg_expr *expr)
{
  return expr->operation == PG_PLUS && expr->type->is_pointer;
}

/* The pointer that EXPR adds to, or null if it is no such sum.  */

static const struct pg_expr *
start_of (const struct pg_expr *expr)
{
  if (!is_address (expr) && expr->operation != PG_POINTER_PLUS)
    return NULL;
  const struct pg_expr *start = expr->operands[0];
  while (start->operation == PG_PLUS
	 && start->operands[0]->operation != PG_OBJECT)
    start = start->operands[0];
  return start;
}

const struct pg_derivation *
pg_derive_pointer (struct pg_scope *scope, const struct pg_expr *expr,
		   struct pg_term *value)
{
  const struct pg_expr *start = start_of (expr);
  /* Off the path, new code too is known to have been defined.  */
  if ((scope->side == PG_AFTER && scope->is_on_path) || !value || !start)
    return derivation_of (scope, expr);
  struct pg_derivation *derivation
    = PG_NEW (&scope->proof->arena, struct pg_derivation, 1);
  derivation->phase = scope->proof->traces[scope->side].state.phase;
  if (expr->addressed)
    {
      derivation->claims = claims_of_address (scope, expr->addressed, value);
      derivation->size = expr->addressed->size;
    }
  derivation->start = pg_evaluate (scope, start);
  if (expr->type->overflow == PG_OVERFLOW_WRAPS)
    return derivation;

  const struct pg_derivation *earlier = derivation_of (scope, start);
  derivation->first
    = earlier && earlier->first ? earlier->first : derivation->start;
  if (is_address (expr) && start->operation == PG_NAME)
    assume_no_wrap (scope, derivation->start, value);
  if (earlier)
    assume_no_wrap (scope, earlier->start, value);
  if (earlier && earlier->first != earlier->start)
    assume_no_wrap (scope, earlier->first, value);
  return derivation;
}

/* Whether POINTER lies a constant way after ANCHOR, or at it.  */

static bool
is_plainly_from (struct pg_term *anchor, struct pg_term *pointer)
{
  pg_bits from, to;
  return anchor == pointer
	 || (anchor && anchor->width == pointer->width
	     && pg_split_offset (anchor, &from)
		  == pg_split_offset (pointer, &to)
	     && pg_is (pg_is_negative (pg_like (pointer, to - from)), 0));
}

/* Whether the old path is by now sure to go through a pointer that is no
   higher than POINTER, or to add to one.  */

static bool
is_anchored (struct pg_proof *proof, struct pg_term *pointer)
{
  const struct pg_trace *old = &proof->traces[PG_BEFORE];
  pg_bits offset;
  struct pg_term *origin = pg_split_offset (pointer, &offset);
  if (origin && pg_is_symbol (origin, PG_SYMBOL_OBJECT))
    return is_plainly_from (origin, pointer);
  unsigned n_seen = 0, phase = proof->traces[PG_AFTER].state.phase;
  PG_FOR_EACH (binding, old->bindings)
    {
      const struct pg_derivation *derivation
	= old->shadows[binding->name].derivation;
      if (derivation && derivation->phase <= phase
	  && is_plainly_from (derivation->start, pointer))
	return true;
      if (++n_seen % POINTERS_PER_STEP == 0 && !pg_spend (proof, 1))
	return false;
    }
  PG_FOR_EACH (access, old->accesses)
    {
      if (access->phase <= phase && is_plainly_from (access->pointer, pointer))
	return true;
      if (++n_seen % POINTERS_PER_STEP == 0 && !pg_spend (proof, 1))
	return false;
    }
  return false;
}

/* Whether the old code has added to NAME on every way to the entry.  */

static bool
was_added_to (const struct pg_proof *proof, unsigned name)
{
  const struct pg_change *change = proof->change;
  unsigned n_left = PG_MAX_USES;
  for (const struct pg_use *use = change->uses[name]; use && n_left--;
       use = use->next)
    if (!use->edge && pg_precedes_entry (proof, PG_BEFORE, use->position))
      {
	const struct pg_meaning *meaning
	  = pg_meaning_of (change, pg_user (change, use));
	const struct pg_expr *start
	  = meaning->kind == PG_ASSIGN ? start_of (meaning->value) : NULL;
	if (start && start->operation == PG_NAME && start->number == name)
	  return true;
      }
  return false;
}

/* SOURCES, of the address END that is got by adding to START.  */

static struct pg_term *
qualify (struct pg_scope *scope, const struct pg_expr *start,
	 struct pg_term *end, struct pg_term *sources)
{
  if (scope->side == PG_BEFORE || !sources || start->operation != PG_NAME)
    return sources;
  struct pg_term *pointer = pg_evaluate (scope, start);
  if (is_plainly_from (end, pointer) || is_anchored (scope->proof, pointer))
    return sources;
  const struct pg_input *input
    = pg_is_symbol (pointer, PG_SYMBOL_INPUT) ? pointer->origin : NULL;
  if (input && pg_is_shared (scope->proof, input->name)
      && was_added_to (scope->proof, input->name))
    return sources;
  struct pg_term *goes_down
    = pg_at_most (pg_sub (end, pointer), pg_like (end, 0), true);
  return pg_add_proviso (sources, goes_down);
}

struct pg_term *
pg_qualify_sum (struct pg_scope *scope, const struct pg_expr *expr,
		struct pg_term *value, struct pg_term *sources)
{
  const struct pg_expr *start = value ? start_of (expr) : NULL;
  return start ? qualify (scope, start, value, sources) : sources;
}

struct pg_term *
pg_qualify_access (struct pg_scope *scope, const struct pg_access *access)
{
  const struct pg_place *place = access->place;
  if (scope->side == PG_BEFORE || !place->pointer
      || (place->home && pg_same_expr (place->home->address, place->pointer)))
    return access->sources;
  pg_bits bytes = (pg_bits) (place->offset / 8);
  return qualify (scope, place->pointer,
		  pg_add (access->base, pg_like (access->base, bytes)),
		  access->sources);
}

struct pg_term *
pg_claims_of_pointer (const struct pg_scope *scope,
		      const struct pg_place *place)
{
  const struct pg_expr *pointer = place->base;
  /* What is added is an index into an array that is a part of it.  */
  while (pointer->operation == PG_PLUS && place->is_in_bounds)
    pointer = pointer->operands[0];
  const struct pg_derivation *derivation = derivation_of (scope, pointer);
  return derivation && place->offset >= 0
	     && place->offset + place->size <= derivation->size
	   ? derivation->claims
	   : NULL;
}
