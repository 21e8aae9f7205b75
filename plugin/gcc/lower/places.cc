/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Describes references to memory as places, with all that an access to them
   claims.  */

#include "gcc/lower/oracle.h"

#include "gcc/inventory/inventory.h"

namespace phiguard
{

/* In bits.  Larger offsets and records, and larger accesses, are not
   described.  */
const HOST_WIDE_INT max_offset = HOST_WIDE_INT_1 << 60;
const HOST_WIDE_INT max_size = HOST_WIDE_INT_1 << 28;

/* The number of bits that REF covers, or 0 if that is not a fair constant.  */

static HOST_WIDE_INT
size_of (tree ref)
{
  tree size = TREE_CODE (ref) == COMPONENT_REF
		? DECL_SIZE (TREE_OPERAND (ref, 1))
	      : TREE_CODE (ref) == BIT_FIELD_REF ? TREE_OPERAND (ref, 1)
						 : TYPE_SIZE (TREE_TYPE (ref));
  return tree_fits_shwi_p (size) && tree_to_shwi (size) <= max_offset
	   ? tree_to_shwi (size)
	   : 0;
}

/* The number of bits that the record REF is sure to cover.  */

static HOST_WIDE_INT
least_size_of (tree ref)
{
  HOST_WIDE_INT size = size_of (ref);
  if (size)
    return size;
  for (tree field = TYPE_FIELDS (TREE_TYPE (ref));
       field && TREE_CODE (TREE_TYPE (ref)) == RECORD_TYPE;
       field = DECL_CHAIN (field))
    if (TREE_CODE (field) == FIELD_DECL
	&& tree_fits_shwi_p (DECL_FIELD_OFFSET (field))
	&& tree_fits_shwi_p (DECL_SIZE (field)))
      size = MAX (size,
		  int_bit_position (field) + tree_to_shwi (DECL_SIZE (field)));
  return size;
}

/* Widen the record of PLACE over the records that REF is nested in.  */

static void
find_record (tree ref, pg_place *place)
{
  place->record_offset = place->offset;
  place->record_size = place->size;
  for (HOST_WIDE_INT offset = place->offset;
       TREE_CODE (ref) == COMPONENT_REF
       && tree_fits_shwi_p (DECL_FIELD_OFFSET (TREE_OPERAND (ref, 1)));
       ref = TREE_OPERAND (ref, 0))
    {
      offset -= int_bit_position (TREE_OPERAND (ref, 1));
      HOST_WIDE_INT end = MAX (offset + least_size_of (TREE_OPERAND (ref, 0)),
			       place->record_offset + place->record_size);
      place->record_offset = offset;
      place->record_size = end - offset;
    }
}

/* Whether REF is a part of a declared object, reached by its declared type. */

static bool
has_fixed_type (tree ref)
{
  while (TREE_CODE (ref) == ARRAY_REF || TREE_CODE (ref) == REALPART_EXPR
	 || TREE_CODE (ref) == IMAGPART_EXPR
	 || (TREE_CODE (ref) == COMPONENT_REF
	     && TREE_CODE (TREE_TYPE (TREE_OPERAND (ref, 0))) == RECORD_TYPE))
    ref = TREE_OPERAND (ref, 0);
  if (TREE_CODE (ref) != MEM_REF)
    return DECL_P (ref);
  tree base = get_base_address (ref);
  alias_set_type set = get_deref_alias_set (TREE_OPERAND (ref, 1));
  return DECL_P (base) && integer_zerop (TREE_OPERAND (ref, 1))
	 && types_compatible_p (TREE_TYPE (base), TREE_TYPE (ref))
	 && (!set || set == get_alias_set (base));
}

/* An access to a bit-field may cover all of its representative.  */

static void
find_spill (tree ref, pg_place *place)
{
  tree field
    = TREE_CODE (ref) == COMPONENT_REF ? TREE_OPERAND (ref, 1) : NULL_TREE;
  tree whole = field && DECL_BIT_FIELD_TYPE (field)
		   && TREE_CODE (DECL_CONTEXT (field)) == RECORD_TYPE
		 ? DECL_BIT_FIELD_REPRESENTATIVE (field)
		 : NULL_TREE;
  if (!whole || !tree_fits_shwi_p (DECL_SIZE (whole)))
    return;
  /* Offsets that vary are the same for both.  */
  bool is_constant = tree_fits_shwi_p (DECL_FIELD_OFFSET (field));
  place->spill_before = is_constant
			  ? int_bit_position (field) - int_bit_position (whole)
			  : tree_to_shwi (DECL_FIELD_BIT_OFFSET (field))
			      - tree_to_shwi (DECL_FIELD_BIT_OFFSET (whole));
  place->spill_after
    = tree_to_shwi (DECL_SIZE (whole)) - place->spill_before - place->size;
}

/* Whether bits of another type can be lost on the way through a register of
   TYPE: as padding, or in a conversion to the wider format that the target
   computes in, which makes a signalling NaN quiet.  */

static bool
loses_bits (tree type)
{
  while (TREE_CODE (type) == COMPLEX_TYPE || TREE_CODE (type) == ARRAY_TYPE)
    type = TREE_TYPE (type);
  /* A record may be copied field by field.  */
  if (!SCALAR_FLOAT_TYPE_P (type))
    return RECORD_OR_UNION_TYPE_P (type);
  machine_mode mode = TYPE_MODE (type);
  flt_eval_method method
    = targetm.c.excess_precision (EXCESS_PRECISION_TYPE_IMPLICIT);
  bool is_widened = method == FLT_EVAL_METHOD_PROMOTE_TO_LONG_DOUBLE
		    || method == FLT_EVAL_METHOD_UNPREDICTABLE;
  return maybe_lt (GET_MODE_PRECISION (mode), GET_MODE_BITSIZE (mode))
	 || (is_widened && !DECIMAL_FLOAT_TYPE_P (type)
	     && TYPE_PRECISION (type)
		  < TYPE_PRECISION (long_double_type_node));
}

/* Whether each index in REF is within its array; null if that is plain.  */

const pg_expr *
oracle::describe_bounds (tree ref)
{
  const pg_expr *all = NULL;
  auto require = [&] (tree_code code, tree index, tree bound) {
    tree type = TREE_TYPE (index);
    if (!bound || TREE_CODE (bound) != INTEGER_CST
	|| !int_fits_type_p (bound, type))
      return;
    if (TREE_CODE (index) == INTEGER_CST
	&& (code == GE_EXPR ? tree_int_cst_le (bound, index)
			    : tree_int_cst_le (index, bound)))
      return;
    const pg_expr *value = describe_value (index);
    pg_expr *test
      = make (PG_COMPARE, describe_type (boolean_type_node), value,
	      integer (value->type, wi::to_wide (bound, value->type->width)));
    test->number = outcomes_of (code);
    all = all ? make (PG_BIT_AND, test->type, all, test) : test;
  };
  for (; handled_component_p (ref); ref = TREE_OPERAND (ref, 0))
    if (TREE_CODE (ref) == ARRAY_REF)
      {
	require (GE_EXPR, TREE_OPERAND (ref, 1), array_ref_low_bound (ref));
	if (!may_be_flexible (ref))
	  require (LE_EXPR, TREE_OPERAND (ref, 1), array_ref_up_bound (ref));
      }
  return all;
}

static bool
is_indirect (const_tree ref)
{
  return TREE_CODE (ref) == MEM_REF || TREE_CODE (ref) == TARGET_MEM_REF;
}

/* Whether REF goes through a pointer that may alias anything.  */

static bool
has_untyped_base (tree ref)
{
  while (handled_component_p (ref))
    ref = TREE_OPERAND (ref, 0);
  return is_indirect (ref) && !get_deref_alias_set (TREE_OPERAND (ref, 1))
	 && get_alias_set (TREE_TYPE (ref));
}

/* The type of the object at which the pointer of the indirect reference BASE
   is said to point.  */

static tree
pointee_of (tree base)
{
  tree type
    = TYPE_MAIN_VARIANT (TREE_TYPE (TREE_TYPE (TREE_OPERAND (base, 1))));
  return TYPE_CANONICAL (type) ? TYPE_CANONICAL (type) : type;
}

/* Whether TYPE has the alias set of its elements, and yet a size and a shape
   that alias analysis goes by.  */

static bool
is_sequence (const_tree type)
{
  return TREE_CODE (type) == ARRAY_TYPE || VECTOR_TYPE_P (type);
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
  tree base = ref;
  while (handled_component_p (base))
    base = TREE_OPERAND (base, 0);
  if (!is_indirect (base))
    return base == ref;
  tree pointee = pointee_of (base);
  if (base == ref)
    return !is_sequence (pointee)
	   || (tree_fits_shwi_p (TYPE_SIZE (pointee))
	       && tree_to_shwi (TYPE_SIZE (pointee)) <= place->size);
  /* A path is ignored if it starts from another type than the pointer's.  */
  return !is_sequence (pointee) && TYPE_CANONICAL (TREE_TYPE (base))
	 && TYPE_CANONICAL (TYPE_MAIN_VARIANT (TREE_TYPE (base))) != pointee;
}

const pg_path_choice *
oracle::describe_choices (tree ref)
{
  const pg_path_choice *choices = NULL;
  auto add = [&] (const_tree chosen) {
    pg_path_choice *choice = allocate<pg_path_choice> (m_arena);
    *choice = { chosen, choices };
    choices = choice;
  };
  for (; handled_component_p (ref); ref = TREE_OPERAND (ref, 0))
    if (TREE_CODE (ref) == COMPONENT_REF
	&& TREE_CODE (TREE_TYPE (TREE_OPERAND (ref, 0))) != RECORD_TYPE)
      add (TREE_OPERAND (ref, 1));
  if (is_indirect (ref) && is_sequence (pointee_of (ref)))
    add (pointee_of (ref));
  return choices;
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
  ao_ref_base (&access);
  int64_t reach;
  if (!access.offset.is_constant (&place->path_start)
      || !access.max_size.is_constant (&reach) || reach < 0
      || __builtin_add_overflow (place->path_start, reach, &place->path_end))
    place->path_end = INT64_MAX;
  if (TREE_CODE (ref) == COMPONENT_REF
      && TREE_CODE (TREE_TYPE (TREE_OPERAND (ref, 0))) == RECORD_TYPE
      && !has_untyped_base (ref))
    place->record_type = TYPE_UID (DECL_CONTEXT (TREE_OPERAND (ref, 1)));
  place->is_in_bounds = describe_bounds (ref);

  place->is_bare = is_bare (ref, place);
  if (place->path_alias_set)
    place->choices = describe_choices (ref);

  for (; handled_component_p (ref); ref = TREE_OPERAND (ref, 0))
    if (TREE_CODE (ref) == ARRAY_REF)
      place->is_marked_not_to_trap |= TREE_THIS_NOTRAP (ref);
  address root;
  if (place->path_start + place->size != place->path_end
      && find_address (ref, &root) && wi::abs (root.bit_offset) <= max_offset)
    {
      place->root = root.base;
      place->root_offset = root.bit_offset.to_shwi ();
    }
  if (!is_indirect (ref))
    return;
  place->is_marked_not_to_trap |= TREE_THIS_NOTRAP (ref);
  place->is_view = get_deref_alias_set (TREE_OPERAND (ref, 1))
		   != get_alias_set (TREE_TYPE (ref));
  if (MR_DEPENDENCE_CLIQUE (ref))
    place->restrict_tag = static_cast<unsigned> (MR_DEPENDENCE_CLIQUE (ref))
			    << 16
			  | MR_DEPENDENCE_BASE (ref);
}

/* The address space that the code for an access to BASE will use.  */

static addr_space_t
address_space_of (tree base)
{
  return TYPE_ADDR_SPACE (is_indirect (base)
			    ? TREE_TYPE (TREE_TYPE (TREE_OPERAND (base, 0)))
			    : TREE_TYPE (base));
}

const pg_place *
oracle::describe_place (tree ref)
{
  address found;
  tree base = get_base_address (ref);
  HOST_WIDE_INT size = size_of (ref);
  if (BITS_PER_UNIT != 8 || !base || !find_address (ref, &found) || !size
      || size > max_size || wi::abs (found.bit_offset) > max_offset
      || found.base->type->width != describe_type (ptr_type_node)->width)
    return NULL;

  pg_place *place = allocate<pg_place> (m_arena);
  place->handle = ref;
  place->base = found.base;
  place->offset = found.bit_offset.to_shwi ();
  place->size = size;
  place->type = describe_type (TREE_TYPE (ref));
  find_record (ref, place);
  find_spill (ref, place);
  place->is_big_endian = BYTES_BIG_ENDIAN;
  place->is_reversed = reverse_storage_order_for_component_p (ref);
  /* A reversed bit-field lies elsewhere than its offset says.  */
  if (place->is_reversed
      && (place->type->kind == PG_TYPE_OPAQUE || size % 8
	  || place->offset % 8))
    return NULL;
  /* Another address space starts anywhere in the generic one, or outside it.
   */
  if (addr_space_t space = address_space_of (base))
    place->base = make (PG_PLUS, found.base->type, found.base,
			literal (build_int_cst (ptr_type_node, space)));
  else
    place->home = describe_home (ref);

  bool is_local = auto_var_p (base) || TREE_CODE (base) == RESULT_DECL;
  place->is_local = auto_var_p (base);
  place->is_private = is_local && !may_be_aliased (base);
  place->cannot_race = flag_store_data_races || place->is_private;
  place->may_get_restrict_tag
    = !place->is_private && has_restricted_pointer ();
  place->has_padding = loses_bits (TREE_TYPE (ref));
  place->has_fixed_type = has_fixed_type (ref);
  place->may_set_type = flag_strict_aliasing && !place->has_fixed_type;
  place->has_known_contents
    = TREE_CODE (base) == STRING_CST || TREE_CODE (base) == CONST_DECL
      || (VAR_P (base) && ctor_for_folding (base) != error_mark_node);
  describe_claims (ref, place);
  return place;
}

} // namespace phiguard
