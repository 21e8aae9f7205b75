/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Describes what a reference tells later passes by the way that it is spelt:
   its alignment, types and path.  */

#include "gcc/lower/oracle.h"

namespace phiguard
{

/* The object that the path of REF starts from.  */

static tree
outermost_of (tree ref)
{
  while (handled_component_p (ref))
    ref = TREE_OPERAND (ref, 0);
  return ref;
}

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

/* Whether alias analysis can learn no more from REF, which is at PLACE, than
   from its alias set.  */

static bool
is_bare (tree ref, const pg_place *place)
{
  if (place->alias_set != place->path_alias_set)
    return false;
  if (!place->alias_set || place->has_fixed_type)
    return true;
  tree base = outermost_of (ref);
  if (!is_indirect (base))
    return base == ref;
  tree pointee = pointee_of (base);
  if (base == ref)
    return !is_sequence (pointee)
	   || (tree_fits_shwi_p (TYPE_SIZE (pointee))
	       && tree_to_shwi (TYPE_SIZE (pointee)) <= place->size);
  return !is_sequence (pointee) && place->is_view;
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

/* Whether the indirect reference BASE, which has a home, is to a part that its
   home was declared with.  */

static bool
is_declared_part (tree base)
{
  tree pointer = TREE_OPERAND (base, 0);
  tree home = TREE_CODE (pointer) == ADDR_EXPR
		? TREE_TYPE (TREE_OPERAND (pointer, 0))
		: TREE_TYPE (TREE_TYPE (pointer));
  offset_int offset;
  return TREE_CODE (base) == MEM_REF
	 && mem_ref_offset (base).is_constant (&offset)
	 && has_part (home, TREE_TYPE (base), offset);
}

/* Find the bits that ACCESS may reach of the outermost object on its path.  */

static void
find_path_extent (ao_ref *access, pg_place *place)
{
  tree outermost = outermost_of (access->ref);
  bool is_in_variable
    = ao_ref_base (access) != outermost && is_indirect (outermost);
  poly_offset_int offset = access->offset;
  /* GCC counts from the variable, in which that object may lie anywhere.  */
  if (is_in_variable)
    offset -= mem_ref_offset (outermost) << LOG2_BITS_PER_UNIT;
  poly_int64 start;
  int64_t reach;
  if (!offset.to_shwi (&start) || !start.is_constant (&place->path_start)
      || !access->max_size.is_constant (&reach) || reach < 0
      || __builtin_add_overflow (place->path_start, reach, &place->path_end))
    place->path_end = INT64_MAX;
}

static bool
picks_member (const_tree ref)
{
  return TREE_CODE (ref) == COMPONENT_REF
	 && TREE_CODE (TREE_TYPE (TREE_OPERAND (ref, 0))) != RECORD_TYPE;
}

const pg_path_choice *
oracle::describe_choices (tree ref, bool is_path_ignored)
{
  const pg_path_choice *choices = NULL;
  auto add = [&] (const_tree chosen) {
    pg_path_choice *choice = allocate<pg_path_choice> (m_arena);
    *choice = { chosen, choices };
    choices = choice;
  };
  for (; handled_component_p (ref); ref = TREE_OPERAND (ref, 0))
    if (!is_path_ignored && picks_member (ref))
      add (TREE_OPERAND (ref, 1));
  if (is_indirect (ref) && is_sequence (pointee_of (ref)))
    add (pointee_of (ref));
  return choices;
}

/* The steps of REF, whose address is known: its outermost object, the arrays
   that it indexes and their elements, and the union members that it picks.  */

const pg_path_step *
oracle::describe_path (tree ref)
{
  const pg_path_step *steps = NULL;
  auto add = [&] (tree part, uint64_t id) {
    address start;
    if (!find_address (part, &start))
      gcc_unreachable ();
    pg_path_step *step = allocate<pg_path_step> (m_arena);
    *step = { id, start.base, start.bit_offset.to_short_addr (), steps };
    steps = step;
  };
  auto add_object
    = [&] (tree part) { add (part, TYPE_UID (canonical (TREE_TYPE (part)))); };
  for (; handled_component_p (ref); ref = TREE_OPERAND (ref, 0))
    if (TREE_CODE (ref) == ARRAY_REF)
      {
	add_object (TREE_OPERAND (ref, 0));
	add_object (ref);
      }
    else if (picks_member (ref))
      add (ref, ~static_cast<uint64_t> (DECL_UID (TREE_OPERAND (ref, 1))));
  add_object (ref);
  return steps;
}

void
oracle::describe_claims (tree ref, pg_place *place)
{
  unsigned alignment;
  unsigned HOST_WIDE_INT misalignment;
  get_object_alignment_1 (ref, &alignment, &misalignment);
  place->alignment = alignment;
  place->misalignment = misalignment;

  ao_ref access;
  ao_ref_init (&access, ref);
  /* Otherwise they are arbitrary, and a caller that inlines this function
     gives up strict aliasing too.  */
  if (flag_strict_aliasing)
    {
      place->alias_set = ao_ref_alias_set (&access);
      place->path_alias_set = ao_ref_base_alias_set (&access);
    }
  find_path_extent (&access, place);
  tree outermost = outermost_of (ref);
  place->is_view = is_view (outermost);
  if (TREE_CODE (ref) == COMPONENT_REF && !place->is_view
      && TREE_CODE (TREE_TYPE (TREE_OPERAND (ref, 0))) == RECORD_TYPE)
    place->record_type = TYPE_UID (DECL_CONTEXT (TREE_OPERAND (ref, 1)));
  place->is_in_bounds = describe_bounds (ref);
  place->root_type = TYPE_UID (canonical (TREE_TYPE (outermost)));
  place->has_untyped_path = flag_strict_aliasing && is_indirect (outermost)
			    && (place->is_view || !place->path_alias_set)
			    && names_field (ref)
			    && !(place->home && is_declared_part (outermost));
  place->is_bare = is_bare (ref, place);
  if (place->path_alias_set)
    place->choices = describe_choices (ref, place->is_view);

  for (; handled_component_p (ref); ref = TREE_OPERAND (ref, 0))
    if (TREE_CODE (ref) == ARRAY_REF)
      place->is_marked_not_to_trap |= TREE_THIS_NOTRAP (ref);
  address root;
  if ((place->path_start + place->size != place->path_end
       || place->has_untyped_path)
      && find_address (ref, &root) && wi::abs (root.bit_offset) <= max_offset)
    {
      place->root = root.base;
      place->root_offset = root.bit_offset.to_shwi ();
    }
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
