/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Describes the toy compiler's accesses and access paths to the core, as
   plugin/gcc/lower/access-paths.cc does GCC's.  */

#include "places.h"

static bool
is_in_local (const struct insn *access)
{
  return same_operand (access->operands[0],
		       (struct operand){ OBJECT, LOCAL_OBJECT });
}

/* Tell what PATH says about PLACE, whose size is known.  */

static void
describe_path (struct pg_place *place, enum path path)
{
  const struct path_info *info = &paths[path];
  place->alias_set = info->member;
  place->path_alias_set = info->base;
  place->root_type = info->base;
  place->path_start = INT64_C (8) * info->offset;
  place->path_end = place->path_start + place->size;
  place->is_bare = !has_record (path);
  place->record_type = has_record (path) ? info->base : 0;
}

const struct pg_place *
lower_place (const struct program *program, const struct insn *insn,
	     const struct pg_expr *base, const struct pg_type *type)
{
  const struct path_info *info = &paths[insn->path];
  bool is_local = is_in_local (insn);
  struct pg_place *place = PG_NEW (arena, struct pg_place, 1);
  *place
    = (struct pg_place){ base,
			 .offset = INT64_C (8) * info->offset,
			 .size = type->can_hold_address ? type->width
							: program->width,
			 .type = type,
			 .is_big_endian = program->is_big_endian,
			 .cannot_race = is_local,
			 .is_local = is_local,
			 .has_fixed_type = is_local,
			 .may_set_type = !is_local,
			 .has_padding = insn->trait == PADDED_ACCESS,
			 .pointer = base->operation == PG_NAME ? base : NULL,
			 .handle = (void *) insn };
  place->record_size
    = has_record (insn->path) ? INT64_C (8) * info->base_size : place->size;
  describe_path (place, insn->path);
  if (base->object)
    {
      struct pg_home *home = PG_NEW (arena, struct pg_home, 1);
      *home
	= (struct pg_home){ base, RECORD_SIZE, .writability = PG_WRITABLE };
      place->home = home;
    }
  if (insn->field_size)
    {
      place->offset = insn->field_offset;
      place->size = insn->field_size;
      place->record_offset = place->offset - place->offset % RECORD_SIZE;
      place->record_size = RECORD_SIZE;
    }
  return place;
}

const struct pg_path_step *
lower_element_path (enum path path, const struct pg_expr *record,
		    const struct pg_expr *indexed)
{
  const struct path_info *info = &paths[path];
  int64_t offset = INT64_C (8) * info->offset;
  struct pg_path_step *steps = PG_NEW (arena, struct pg_path_step, 3);
  steps[0] = (struct pg_path_step){ info->base, record, 0, &steps[1] };
  steps[1] = (struct pg_path_step){ info->member, record, offset, &steps[2] };
  steps[2] = (struct pg_path_step){ INT_TYPE, indexed, offset, NULL };
  return steps;
}

static enum path
path_of (const struct pg_place *place)
{
  return ((const struct insn *) place->handle)->path;
}

bool
may_overlap (const struct pg_place *a, const struct pg_place *b, bool by_type)
{
  if (a->base->object && b->base->object)
    return a->base->object == b->base->object;
  /* A record fills the global variable, so its fields lie at fixed places.  */
  if (a->offset != b->offset
      && ((a->base->object && has_record (path_of (b)))
	  || (b->base->object && has_record (path_of (a)))))
    return false;
  /* No pointer leads to the local variable.  */
  return !a->is_local && !b->is_local
	 && (!by_type || can_read (path_of (a), path_of (b)));
}

bool
may_read (const struct pg_stmt *stmt, const struct pg_place *place,
	  bool by_type)
{
  const struct insn *insn = stmt->handle;
  if (place->is_local)
    return insn->opcode == OP_LOAD && is_in_local (insn);
  if (insn->opcode == OP_LOAD && by_type)
    return can_read (insn->path, path_of (place));
  return insn->opcode != OP_STORE;
}

/* Whether PART is WHOLE, or the type of one of its fields.  */

static bool
is_subset (enum alias_type part, enum alias_type whole)
{
  for (enum path path = 0; path < ACCESS_PATHS; path++)
    if (paths[path].base == whole && paths[path].member == part)
      return true;
  return part == whole;
}

bool
sets_conflict (unsigned a, unsigned b)
{
  return !a || !b || is_subset (a, b) || is_subset (b, a);
}
