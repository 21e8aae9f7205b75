/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What follows from how the code came by a pointer.

   Arithmetic keeps a pointer in its object.  That is smaller than half of the
   address space, so no chain of such steps wraps round, and this is right:

     q = p + i;
     r = q + j;          =>          r = p + (i + j);

   To access what &a[i] points to is to access a[i], with its bounds.

   Alias analysis takes p + 4 to miss the first bytes of every object, so the
   new code may add only to a pointer that the old code shows to be in one:

     r = p;              =>          q = p - 4;
				     r = q + 4;  */

#include "core/execution/values.h"

#include "core/semantics/numbers.h"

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
  const struct pg_trace *old = &scope->run->traces[PG_BEFORE];
  return scope->side == PG_BEFORE && scope->is_on_path
	     && expr->operation == PG_NAME && old->values[expr->number]
	   ? old->values[expr->number]->derivation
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

const struct pg_expr *
pg_start_of (const struct pg_expr *expr)
{
  if (!is_address (expr) && expr->operation != PG_POINTER_PLUS)
    return NULL;
  const struct pg_expr *start = expr->operands[0];
  while (start->operation == PG_PLUS)
    start = start->operands[0];
  return start;
}

const struct pg_derivation *
pg_derive_pointer (struct pg_scope *scope, const struct pg_expr *expr,
		   struct pg_term *bits)
{
  const struct pg_expr *start = pg_start_of (expr);
  /* Off the path, new code too is known to have been defined.  */
  if ((scope->side == PG_AFTER && scope->is_on_path) || !start)
    return derivation_of (scope, expr);
  struct pg_derivation *derivation
    = PG_NEW (&scope->run->arena, struct pg_derivation, 1);
  derivation->phase = scope->run->traces[scope->side].state.phase;
  if (expr->addressed)
    {
      derivation->claims = claims_of_address (scope, expr->addressed, bits);
      derivation->size = expr->addressed->size;
    }
  derivation->start = pg_evaluate (scope, start);
  if (expr->type->overflow == PG_OVERFLOW_WRAPS)
    return derivation;

  const struct pg_derivation *earlier = derivation_of (scope, start);
  derivation->first
    = earlier && earlier->first ? earlier->first : derivation->start;
  if (is_address (expr) && start->operation == PG_NAME)
    assume_no_wrap (scope, derivation->start, bits);
  if (earlier)
    assume_no_wrap (scope, earlier->start, bits);
  if (earlier && earlier->first != earlier->start)
    assume_no_wrap (scope, earlier->first, bits);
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
is_anchored (struct pg_run *run, struct pg_term *pointer)
{
  const struct pg_trace *old = &run->traces[PG_BEFORE];
  pg_bits offset;
  struct pg_term *origin = pg_split_offset (pointer, &offset);
  if (origin && pg_is_symbol (origin, PG_SYMBOL_OBJECT))
    return is_plainly_from (origin, pointer);
  unsigned phase = run->traces[PG_AFTER].state.phase;
  if (!pg_spend (&run->budget, (old->bindings.length + old->accesses.length)
				 / PG_LOOKS_PER_STEP))
    return false;
  PG_FOR_EACH (binding, old->bindings)
    {
      const struct pg_derivation *derivation
	= old->values[binding->name]->derivation;
      if (derivation && derivation->phase <= phase
	  && is_plainly_from (derivation->start, pointer))
	return true;
    }
  PG_FOR_EACH (access, old->accesses)
    if (access->phase <= phase && is_plainly_from (access->pointer, pointer))
      return true;
  return false;
}

struct pg_term *
pg_may_advance (const struct pg_scope *scope, struct pg_term *start,
		struct pg_term *end)
{
  if (scope->side == PG_BEFORE || is_plainly_from (end, start)
      || is_anchored (scope->run, start))
    return NULL;
  return pg_at_most (pg_sub (end, start), pg_like (end, 0), true);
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
