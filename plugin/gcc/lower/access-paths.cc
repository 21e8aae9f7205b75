/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Describes what a reference tells later passes by the way that it is spelt:
   its alignment, types and path.  */

#include "gcc/lower/oracle.h"

namespace phiguard
{

static bool
names_field (tree ref)
{
  for (; handled_component_p (ref); ref = TREE_OPERAND (ref, 0))
    if (TREE_CODE (ref) == COMPONENT_REF)
      return true;
  return false;
}

static tree
canonical (tree type)
{
  type = TYPE_MAIN_VARIANT (type);
  return TYPE_CANONICAL (type) ? TYPE_CANONICAL (type) : type;
}

/* The type of the object at which the pointer of the indirect reference BASE
   is said to point.  */

static tree
pointee_of (tree base)
{
  return canonical (TREE_TYPE (TREE_TYPE (TREE_OPERAND (base, 1))));
}

/* Whether TYPE has the alias set of its elements, and yet a size and a shape
   that alias analysis goes by.  */

static bool
is_sequence (const_tree type)
{
  return TREE_CODE (type) == ARRAY_TYPE || VECTOR_TYPE_P (type);
}

/* Whether BASE sees its object as another type than its pointer says.  The
   alias oracle then ignores its path, though the vectoriser does not.  */

static bool
is_view (tree base)
{
  if (!is_indirect (base))
    return false;
  tree type = TYPE_CANONICAL (TYPE_MAIN_VARIANT (TREE_TYPE (base)));
  return (type && type != pointee_of (base))
	 || get_deref_alias_set (TREE_OPERAND (base, 1))
	      != get_alias_set (TREE_TYPE (base));
}

/* Whether the type WHOLE has a part of the type PART at OFFSET bytes.  */

static bool
has_part (tree whole, tree part, const offset_int &offset)
{
  if (canonical (whole) == canonical (part))
    return offset == 0;
  if (TREE_CODE (whole) == ARRAY_TYPE)
    {
      HOST_WIDE_INT size = int_size_in_bytes (TREE_TYPE (whole));
      return size > 0
	     && has_part (TREE_TYPE (whole), part,
			  wi::smod_trunc (offset, size));
    }
  if (TREE_CODE (whole) != RECORD_TYPE)
    return false;
  for (tree field = TYPE_FIELDS (whole); field; field = DECL_CHAIN (field))
    if (TREE_CODE (field) == FIELD_DECL && AGGREGATE_TYPE_P (TREE_TYPE (field))
	&& tree_fits_shwi_p (DECL_FIELD_OFFSET (field)))
      {
	offset_int inner = offset - int_byte_position (field);
	if (inner >= 0 && inner < int_size_in_bytes (TREE_TYPE (field))
	    && has_part (TREE_TYPE (field), part, inner))
	  return true;
      }
  return false;
}

/* Whether the indirect reference BASE, which has a base object, is to a part
   that this was declared with.  */

static bool
is_declared_part (tree base)
{
  tree pointer = TREE_OPERAND (base, 0);
  tree whole = TREE_CODE (pointer) == ADDR_EXPR
		 ? TREE_TYPE (TREE_OPERAND (pointer, 0))
		 : TREE_TYPE (TREE_TYPE (pointer));
  offset_int offset;
  return TREE_CODE (base) == MEM_REF
	 && mem_ref_offset (base).is_constant (&offset)
	 && has_part (whole, TREE_TYPE (base), offset);
}

/* Add to the path of AT, which is the address of AGGREGATE, the component PART
   of that; or if PART is null, all of it.  */

void
oracle::extend_path (address *at, tree aggregate, tree part)
{
  tree type = TREE_TYPE (aggregate);
  if (!part && !AGGREGATE_TYPE_P (type) && !VECTOR_TYPE_P (type)
      && TREE_CODE (type) != COMPLEX_TYPE)
    return;
  pg_component *component = allocate<pg_component> (m_arena);
  component->type = TYPE_UID (canonical (type));
  if (part && TREE_CODE (part) == VIEW_CONVERT_EXPR)
    component->member = ~TYPE_UID (canonical (TREE_TYPE (part)));
  else if (part && TREE_CODE (part) == COMPONENT_REF
	   && TREE_CODE (type) != RECORD_TYPE)
    component->member = DECL_UID (TREE_OPERAND (part, 1)) + 1;
  component->base = at->base;
  component->offset = at->bit_offset.to_short_addr ();
  component->is_typed = at->is_typed;
  component->is_whole = !part;
  component->outer = at->components;
  at->components = component;
}

/* Fill in the access path of PLACE, which is that of REF, and starts from the
   object OUTERMOST.  */

void
oracle::describe_path (tree ref, tree outermost, pg_place *place)
{
  /* Alias sets are then arbitrary, and a caller that inlines this function
     gives up strict aliasing too.  */
  if (!flag_strict_aliasing)
    return;
  ao_ref access;
  ao_ref_init (&access, ref);
  pg_access_path *path = &place->path;
  path->alias_set = ao_ref_alias_set (&access);
  path->base_alias_set = ao_ref_base_alias_set (&access);

  address found;
  found.is_typed
    = (path->alias_set || path->base_alias_set) && !is_view (outermost);
  /* Dependence analysis goes by fields whatever their alias sets are.  */
  if (found.is_typed
      || (is_indirect (outermost) && names_field (ref)
	  && !(place->base_object && is_declared_part (outermost))))
    {
      find_address (ref, &found);
      extend_path (&found, ref, NULL_TREE);
    }
  path->components = found.components;

  /* Alias analysis takes a view to lie in an array if its pointer says so.  */
  tree pointee = is_view (outermost) ? pointee_of (outermost) : NULL_TREE;
  if (pointee && path->base_alias_set && is_sequence (pointee)
      && !(tree_fits_shwi_p (TYPE_SIZE (pointee))
	   && tree_to_shwi (TYPE_SIZE (pointee)) <= place->size))
    {
      pg_component *array = allocate<pg_component> (m_arena);
      array->type = TYPE_UID (pointee);
      array->outer = path->components;
      path->components = array;
    }
}

void
oracle::describe_claims (tree ref, pg_place *place)
{
  unsigned alignment;
  unsigned HOST_WIDE_INT misalignment;
  get_object_alignment_1 (ref, &alignment, &misalignment);
  place->alignment = alignment;
  place->misalignment = misalignment;

  place->is_in_bounds = describe_bounds (ref);

  tree whole = ref;
  for (; handled_component_p (ref); ref = TREE_OPERAND (ref, 0))
    if (TREE_CODE (ref) == ARRAY_REF || TREE_CODE (ref) == ARRAY_RANGE_REF)
      place->is_marked_not_to_trap |= TREE_THIS_NOTRAP (ref);
  describe_path (whole, ref, place);
  if (!is_indirect (ref))
    return;
  place->is_marked_not_to_trap |= TREE_THIS_NOTRAP (ref);
  if (TREE_CODE (ref) == MEM_REF
      && TREE_CODE (TREE_OPERAND (ref, 0)) == SSA_NAME)
    place->pointer = describe_value (TREE_OPERAND (ref, 0));
  if (MR_DEPENDENCE_CLIQUE (ref))
    place->restrict_tag = static_cast<unsigned> (MR_DEPENDENCE_CLIQUE (ref))
			    << 16
			  | MR_DEPENDENCE_BASE (ref);
}

} // namespace phiguard
