/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Two addresses can be equal and yet lead to different objects, as the end of
   one array and the start of the next do.  So this is wrong:

     r = p == q ? q : p;          =>          r = p;

   Alias analysis goes by what an address is derived from, also through
   integers, and gives an access through &s->a[i] the path s->a[i].  */

#include "core/semantics/provenance.h"

#include "core/smt/claim.h"

static bool
are_plainly_same (struct pg_term *a, struct pg_term *b)
{
  return a == b || (a && b && pg_are_same_polynomial (a, b, 0));
}

static bool
is_on_path (const struct pg_container *path, const struct pg_container *wanted,
	    int64_t distance)
{
  const struct pg_component *asked = wanted->component;
  for (; path; path = path->outer)
    {
      const struct pg_component *given = path->component;
      if (given->type != asked->type || (asked->is_typed && !given->is_typed)
	  || (asked->member && given->member != asked->member))
	continue;
      if (!asked->base
	  || (path->is_fixed && wanted->is_fixed
	      && wanted->lead == path->lead + distance)
	  || (given->base && path->offset == wanted->offset
	      && are_plainly_same (path->origin, wanted->origin)))
	return true;
    }
  return false;
}

bool
pg_path_implies (const struct pg_container *known,
		 const struct pg_container *also_known,
		 const struct pg_container *wanted, int64_t distance)
{
  for (; wanted; wanted = wanted->outer)
    if (!wanted->component->is_whole && !is_on_path (known, wanted, distance)
	&& !is_on_path (also_known, wanted, distance))
      return false;
  return true;
}

const struct pg_source *
pg_add_source (struct pg_source source, const struct pg_source *rest)
{
  struct pg_source *added
    = PG_RESERVE (source.root->table->arena, struct pg_source, 1);
  *added = source;
  added->next = rest;
  return added;
}

static bool
is_among (const struct pg_source *source, const struct pg_source *others)
{
  while (others
	 && !(others->root == source->root
	      && others->stmt_id == source->stmt_id
	      && others->condition == source->condition
	      && others->path == source->path))
    others = others->next;
  return others;
}

const struct pg_source *
pg_join_sources (const struct pg_source *a, const struct pg_source *b)
{
  /* In a long sum, one operand has all the sources but one.  */
  if (!a || (b && b->next && !a->next))
    return a ? pg_join_sources (b, a) : b;
  for (; b; b = b->next)
    if (!is_among (b, a))
      a = pg_add_source (*b, a);
  return a;
}

const struct pg_source *
pg_sources_if (const struct pg_source *sources, struct pg_term *condition,
	       const struct pg_source *rest)
{
  for (; sources; sources = sources->next)
    {
      struct pg_source source = *sources;
      source.condition = pg_both (source.condition, condition);
      rest = pg_add_source (source, rest);
    }
  return rest;
}

/* Two loads count as one if their values are spelt the same, or they are one
   statement at one address.  */

static bool
have_one_root (const struct pg_source *a, const struct pg_source *b)
{
  if (a->stmt_id == PG_NONE || b->stmt_id == PG_NONE)
    return a->root == b->root && a->stmt_id == b->stmt_id;
  return a->root == b->root
	 || (a->stmt_id == b->stmt_id && a->address == b->address);
}

/* It is not enough that the pointers are equal on this path, even with one
   root: p + i may lie in another array than p + j.  They must be spelt the
   same, or the old one be the root itself, as in n ? p + n : p.  */

static bool
are_plainly_one_pointer (const struct pg_source *old,
			 const struct pg_source *new)
{
  pg_bits offset;
  return !old->pointer || !new->pointer || old->pointer == old->root
	 || are_plainly_same (pg_split_offset (old->pointer, &offset),
			      pg_split_offset (new->pointer, &offset));
}

struct pg_term *
pg_stands_for (const struct pg_source *new_sources,
	       const struct pg_source *old, bool is_pointer)
{
  struct pg_terms *terms = old->root->table;
  struct pg_term *when = pg_truth (terms, false);
  for (const struct pg_source *new = new_sources; new && !pg_is (when, 1);
       new = new->next)
    if (have_one_root (old, new)
	&& (!is_pointer || are_plainly_one_pointer (old, new))
	&& pg_path_implies (old->path, NULL, new->path, 0))
      when = pg_or (when,
		    new->condition ? new->condition : pg_truth (terms, true));
  return when;
}
