/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An access that runs on a new path makes claims there, and each must follow
   from something that the old code does on that path:

     if (c)                      t = *p;
       *p = 1;          =>       *p = c ? 1 : t;

   Where C is false, this claims that *P is there, is writable, is aligned, has
   its type, and is not being used by another thread.  */

#include "core/semantics/claims.h"

enum
{
  /* In bits: the longest line of a cache, within which GCC hoists loads.  */
  MAX_REACH = 8 * 256
};

/* Programs do allocate only the start of a large record.  */

struct pg_margins
pg_readable_margins (const struct pg_place *place)
{
  struct pg_margins record = place->record;
  return (
    struct pg_margins){ record.before < MAX_REACH ? record.before : MAX_REACH,
			record.after < MAX_REACH ? record.after : MAX_REACH };
}

static unsigned
if_true (bool condition, unsigned claims)
{
  return condition ? claims : 0;
}

/* Whether alias analysis goes by the components of PLACE, if IS_TYPED, or else
   whether only dependence analysis does.  */

static bool
has_components (const struct pg_place *place, bool is_typed)
{
  const struct pg_component *component = place->path.components;
  if (component && component->is_whole)
    component = component->outer;
  return component && component->is_typed == is_typed;
}

unsigned
pg_claims_of (const struct pg_reference *access)
{
  const struct pg_place *place = access->place;
  unsigned by_store
    = PG_IS_WRITABLE | if_true (place->has_padding, PG_HAS_NO_PADDING_IN_USE)
      | if_true (pg_loads_spare_bits (place)
		   || pg_is_restricted_type (place->type),
		 PG_HOLDS_VALID_VALUE)
      | if_true (place->may_get_restrict_tag, PG_KEEPS_RESTRICT);
  return PG_IS_THERE | PG_DOES_NOT_RACE | if_true (access->is_store, by_store)
	 | if_true (place->alignment > 8, PG_IS_ALIGNED)
	 | if_true (place->is_in_bounds, PG_IS_IN_BOUNDS)
	 | if_true (place->restrict_tag, PG_KEEPS_RESTRICT)
	 | if_true (place->is_marked_not_to_trap, PG_NEVER_TRAPS)
	 | if_true (has_components (place, false), PG_HAS_PATH)
	 | if_true ((place->path.alias_set || place->path.base_alias_set)
		      && !place->has_fixed_type,
		    PG_HAS_TYPE);
}

/* Whether PLACE is aligned as it claims, given that it lies OFFSET bits after
   a multiple of ALIGNMENT.  */

static bool
is_aligned (const struct pg_place *place, int64_t alignment, int64_t offset)
{
  return alignment >= place->alignment
	 && ((offset - place->misalignment) & (place->alignment - 1)) == 0;
}

/* Whether PLACE, which lies DISTANCE bits after OLD, touches nothing beyond
   the MARGINS of OLD.  */

static bool
lies_within (const struct pg_place *old, struct pg_margins margins,
	     const struct pg_place *place, int64_t distance)
{
  return distance - place->representative.before >= -margins.before
	 && distance + place->size + place->representative.after
	      <= old->size + margins.after;
}

static bool
is_set_of (const struct pg_place *old, unsigned alias_set)
{
  return !alias_set || alias_set == old->path.alias_set
	 || alias_set == old->path.base_alias_set;
}

/* Whether ACCESS can take the alias sets that it has from OLD, given that it
   can its components.  An access to p->a shows that p->b can be read as its
   type, and that p->a can be accessed as the type of *p.  A load shows
   nothing for a store, since it may have read bytes that have no type.  */

static bool
shows_alias_sets (const struct pg_reference *old,
		  const struct pg_reference *access, bool is_covered)
{
  const struct pg_place *place = access->place;
  if (access->is_store ? !old->is_store : has_components (place, true))
    return !access->is_store;
  return is_covered && is_set_of (old->place, place->path.alias_set)
	 && (has_components (place, true)
	     || is_set_of (old->place, place->path.base_alias_set));
}

unsigned
pg_claims_shown_by (const struct pg_reference *old,
		    const struct pg_reference *access, int64_t distance)
{
  const struct pg_place *was = old->place, *place = access->place;
  bool is_covered = lies_within (was, was->representative, place, distance);
  bool is_in_record
    = is_covered
      || lies_within (was, pg_readable_margins (was), place, distance);
  bool is_alike = !distance && place->size == was->size
		  && place->type->id == was->type->id
		  && place->is_reversed == was->is_reversed
		  && place->has_padding == was->has_padding;
  bool has_path = pg_path_implies (old->containers, old->containers_of_pointer,
				   access->containers, distance);
  return if_true (is_in_record, PG_IS_THERE)
	 | if_true (is_covered && old->is_store, PG_IS_WRITABLE)
	 | if_true (is_covered && (old->is_store || !access->is_store),
		    PG_DOES_NOT_RACE)
	 | if_true (
	   is_aligned (place, was->alignment, was->misalignment + distance),
	   PG_IS_ALIGNED)
	 | if_true (was->is_in_bounds && place->is_in_bounds
		      && pg_same_expr (was->is_in_bounds, place->is_in_bounds),
		    PG_IS_IN_BOUNDS)
	 | if_true (is_covered
		      && (!place->restrict_tag
			  || place->restrict_tag == was->restrict_tag),
		    PG_KEEPS_RESTRICT)
	 | if_true (is_in_record && was->is_marked_not_to_trap, PG_NEVER_TRAPS)
	 | if_true (has_path, PG_HAS_PATH)
	 | if_true ((has_path || !has_components (place, true))
		      && shows_alias_sets (old, access, is_covered),
		    PG_HAS_TYPE)
	 | if_true (is_alike && old->is_store,
		    PG_HAS_NO_PADDING_IN_USE | PG_HOLDS_VALID_VALUE);
}

bool
pg_have_one_type (const struct pg_reference *a, const struct pg_reference *b)
{
  const struct pg_access_path *one = &a->place->path, *other = &b->place->path;
  if (a->place->has_fixed_type && b->place->has_fixed_type)
    return true;
  return one->alias_set == other->alias_set
	 && one->base_alias_set == other->base_alias_set
	 && (!one->base_alias_set
	     || (pg_path_implies (a->containers, NULL, b->containers, 0)
		 && pg_path_implies (b->containers, NULL, a->containers, 0)));
}

bool
pg_is_in_base_object (const struct pg_place *place)
{
  const struct pg_base_object *object = place->base_object;
  return object && place->offset >= place->representative.before
	 && place->offset + place->size + place->representative.after
	      <= object->size
	 && pg_same_expr (place->base, object->address);
}

unsigned
pg_claims_shown_by_base_object (const struct pg_place *place)
{
  const struct pg_base_object *object = place->base_object;
  return PG_IS_THERE | PG_NEVER_TRAPS
	 | if_true (object->writability == PG_WRITABLE, PG_IS_WRITABLE)
	 | if_true (pg_is_in_base_object (place)
		      && is_aligned (place, object->alignment, place->offset),
		    PG_IS_ALIGNED);
}
