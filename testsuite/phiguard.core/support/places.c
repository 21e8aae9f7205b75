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

/* The component that says that an aggregate of TYPE lies OFFSET bytes after
   BASE.  */

static struct pg_component *
new_component (enum alias_type type, const struct pg_expr *base, int offset,
	       const struct pg_component *outer)
{
  struct pg_component *component = PG_NEW (arena, struct pg_component, 1);
  *component
    = (struct pg_component){ type, .base = base,
			     .offset = INT64_C (8) * offset, .outer = outer };
  return component;
}

/* Tell what PATH says about PLACE, whose size is known.  */

static void
describe_path (struct pg_place *place, enum path path)
{
  const struct path_info *info = &paths[path];
  place->path.alias_set = info->member;
  place->path.base_alias_set = info->base;
  if (!has_record (path))
    return;
  struct pg_component *record
    = new_component (info->base, place->base, 0, NULL);
  record->is_typed = true;
  place->path.components = record;
  place->record
    = (struct pg_margins){ place->offset, INT64_C (8) * info->base_size
					    - place->offset - place->size };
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
			 .is_private = is_local,
			 .is_local = is_local,
			 .has_fixed_type = is_local,
			 .has_padding = insn->trait == PADDED_ACCESS,
			 .pointer = base->operation == PG_NAME ? base : NULL,
			 .handle = (void *) insn };
  describe_path (place, insn->path);
  if (base->object)
    {
      struct pg_base_object *object = PG_NEW (arena, struct pg_base_object, 1);
      *object = (struct pg_base_object){ base, RECORD_SIZE,
					 .writability = PG_WRITABLE };
      place->base_object = object;
    }
  if (insn->field_size)
    {
      place->offset = insn->field_offset;
      place->size = insn->field_size;
      place->record.before = place->offset % RECORD_SIZE;
      place->record.after = RECORD_SIZE - place->record.before - place->size;
    }
  return place;
}

const struct pg_component *
lower_element_path (enum path path, const struct pg_expr *record)
{
  const struct path_info *info = &paths[path];
  return new_component (info->member, record, info->offset,
			new_component (info->base, record, 0, NULL));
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
