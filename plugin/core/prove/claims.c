/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An access that runs on a new path makes claims there, and each must follow
   from something that the old code did on that path.  This file lists the
   claims, and what one access shows about another; doc/model.md has the
   axioms.  */

#include "core/prove/claims.h"

#include "core/prove/validity.h"

enum
{
  /* In bits: the longest line of a cache, within which GCC hoists loads.  */
  MAX_REACH = 8 * 256
};

struct pg_span
pg_vouched_span (const struct pg_place *place, bool for_reading)
{
  if (!for_reading)
    return (struct pg_span){ 0, place->size };
  int64_t lead = place->offset - place->record_offset;
  if (place->is_big_endian)
    lead = place->record_size - place->size - lead;
  /* Programs do allocate only the start of a large record.  */
  int64_t trail = place->record_size - place->size - lead;
  lead = lead < MAX_REACH ? lead : MAX_REACH;
  trail = trail < MAX_REACH ? trail : MAX_REACH;
  return (struct pg_span){ lead, lead + place->size + trail };
}

static unsigned
if_true (bool condition, unsigned claims)
{
  return condition ? claims : 0;
}

unsigned
pg_claims_of (struct pg_reference access)
{
  const struct pg_place *place = access.place;
  unsigned by_store
    = PG_IS_WRITABLE | PG_IS_NOT_SHARED
      | if_true (place->has_padding, PG_HAS_NO_PADDING_IN_USE)
      | if_true (pg_may_hold_invalid (place), PG_HOLDS_VALID_VALUE);
  return PG_IS_THERE | if_true (access.is_store, by_store)
	 | if_true (place->alignment > 8, PG_IS_ALIGNED)
	 | if_true (place->is_in_bounds, PG_IS_IN_BOUNDS)
	 | if_true (place->restrict_tag
		      || (access.is_store && place->may_get_restrict_tag),
		    PG_KEEPS_RESTRICT)
	 | if_true (place->is_marked_not_to_trap, PG_NEVER_TRAPS)
	 | if_true (place->has_untyped_path, PG_HAS_PATH)
	 | if_true ((place->alias_set || place->path_alias_set)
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

static bool
has_fixed_path (const struct pg_place *place)
{
  return place->path_start + place->size == place->path_end;
}

static bool
have_one_root (struct pg_reference a, struct pg_reference b)
{
  if (a.root && b.root)
    return a.root == b.root;
  return a.place->root && b.place->root
	 && a.place->root_offset == b.place->root_offset
	 && pg_same_expr (a.place->root, b.place->root);
}

/* Whether the paths of OLD and ACCESS start from one address.  */

static bool
start_together (struct pg_reference old, struct pg_reference access,
		int64_t distance)
{
  if (has_fixed_path (old.place) && has_fixed_path (access.place))
    return access.place->path_start == old.place->path_start + distance;
  return have_one_root (old, access);
}

static bool
makes_no_other_choice (const struct pg_place *old,
		       const struct pg_place *place)
{
  const struct pg_path_choice *rest = place->choices;
  for (const struct pg_path_choice *made = old->choices; made && rest;
       made = made->next)
    if (made->handle == rest->handle)
      rest = rest->next;
  return !rest;
}

bool
pg_paths_agree (struct pg_reference old, struct pg_reference access,
		int64_t distance)
{
  const struct pg_place *was = old.place, *place = access.place;
  int64_t start = was->path_start + distance;
  if (place->path_alias_set != was->path_alias_set
      || !makes_no_other_choice (was, place))
    return false;
  if (place->is_view || was->is_view)
    return place->is_view;
  return start_together (old, access, distance) && place->path_start <= start
	 && (place->path_end >= was->path_end
	     || (has_fixed_path (was) && has_fixed_path (place)));
}

static bool
shows_type (struct pg_reference old, struct pg_reference access,
	    int64_t distance)
{
  const struct pg_place *voucher = old.place, *place = access.place;
  bool has_same_record
    = pg_paths_agree (old, access, distance)
      && place->offset - place->record_offset
	   == voucher->offset - voucher->record_offset + distance;
  /* An access by the type of a whole object may reach any part of it.  */
  if (place->alias_set == voucher->path_alias_set
      && (place->is_view
	    ? place->is_bare && !distance && place->size == voucher->size
	    : !access.is_store && has_fixed_path (voucher)
		&& has_fixed_path (place)
		&& place->alias_set != voucher->alias_set
		&& pg_paths_agree (old, access, distance)))
    return true;
  if (!distance && place->size == voucher->size
      && place->alias_set == voucher->alias_set)
    return has_same_record || !place->path_alias_set || place->is_bare
	   || (place->is_view && pg_paths_agree (old, access, 0));
  /* A record gives each of its fields a type.  */
  return !access.is_store && has_same_record && place->record_type
	 && place->record_type == voucher->record_type;
}

unsigned
pg_claims_shown_by (struct pg_reference voucher, struct pg_reference access,
		    int64_t distance)
{
  const struct pg_place *old = voucher.place, *place = access.place;
  int64_t start = distance - place->spill_before,
	  end = distance + place->size + place->spill_after;
  int64_t lead = old->offset - old->record_offset;
  bool is_covered
    = start >= -old->spill_before && end <= old->size + old->spill_after;
  bool is_in_record
    = is_covered
      || (start >= -lead && end <= old->record_size - lead
	  && start >= -MAX_REACH && end <= old->size + MAX_REACH);
  bool is_alike = !distance && place->size == old->size
		  && place->type->id == old->type->id
		  && place->is_reversed == old->is_reversed
		  && place->has_padding == old->has_padding;
  return if_true (is_in_record, PG_IS_THERE)
	 | if_true (is_covered && voucher.is_store,
		    PG_IS_WRITABLE | PG_IS_NOT_SHARED)
	 | if_true (
	   is_aligned (place, old->alignment, old->misalignment + distance),
	   PG_IS_ALIGNED)
	 | if_true (old->is_in_bounds && place->is_in_bounds
		      && pg_same_expr (old->is_in_bounds, place->is_in_bounds),
		    PG_IS_IN_BOUNDS)
	 | if_true (is_covered
		      && (!place->restrict_tag
			  || place->restrict_tag == old->restrict_tag),
		    PG_KEEPS_RESTRICT)
	 | if_true (is_in_record && old->is_marked_not_to_trap, PG_NEVER_TRAPS)
	 | if_true (place->has_untyped_path
		      && old->root_type == place->root_type
		      && start_together (voucher, access, distance),
		    PG_HAS_PATH)
	 | if_true (shows_type (voucher, access, distance), PG_HAS_TYPE)
	 | if_true (is_alike && voucher.is_store,
		    PG_HAS_NO_PADDING_IN_USE | PG_HOLDS_VALID_VALUE);
}

bool
pg_is_at_home (const struct pg_place *place)
{
  return place->home && place->offset >= place->spill_before
	 && place->offset + place->size + place->spill_after
	      <= place->home->size
	 && pg_same_expr (place->base, place->home->address);
}

unsigned
pg_claims_shown_by_home (const struct pg_place *place)
{
  const struct pg_home *home = place->home;
  return PG_IS_THERE | PG_NEVER_TRAPS
	 | if_true (home->writability == PG_WRITABLE, PG_IS_WRITABLE)
	 | if_true (pg_is_at_home (place)
		      && is_aligned (place, home->alignment, place->offset),
		    PG_IS_ALIGNED);
}
