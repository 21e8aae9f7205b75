/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Describes references to memory as places.  */

#include "gcc/lower/oracle.h"

#include "gcc/run/hints.h"

namespace phiguard
{

/* In bits.  Larger accesses are not described.  */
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

/* The rest of the records that REF, which covers SIZE bits, is nested in.  */

static pg_margins
record_margins (tree ref, HOST_WIDE_INT size)
{
  pg_margins margins = {};
  for (; TREE_CODE (ref) == COMPONENT_REF
	 && tree_fits_shwi_p (DECL_FIELD_OFFSET (TREE_OPERAND (ref, 1)));
       ref = TREE_OPERAND (ref, 0))
    {
      margins.before += int_bit_position (TREE_OPERAND (ref, 1));
      margins.after = MAX (margins.after, least_size_of (TREE_OPERAND (ref, 0))
					    - margins.before - size);
    }
  return margins;
}

/* Whether REF is a part of a declared object, reached by its declared type.
   Through a pointer, placement new could give it another.  */

static bool
has_fixed_type (tree ref)
{
  tree base = get_base_address (ref);
  if (!DECL_P (base) || may_be_aliased (base))
    return false;
  while (TREE_CODE (ref) == ARRAY_REF || TREE_CODE (ref) == REALPART_EXPR
	 || TREE_CODE (ref) == IMAGPART_EXPR
	 || (TREE_CODE (ref) == COMPONENT_REF
	     && TREE_CODE (TREE_TYPE (TREE_OPERAND (ref, 0))) == RECORD_TYPE))
    ref = TREE_OPERAND (ref, 0);
  if (TREE_CODE (ref) != MEM_REF)
    return DECL_P (ref);
  alias_set_type set = get_deref_alias_set (TREE_OPERAND (ref, 1));
  return integer_zerop (TREE_OPERAND (ref, 1))
	 && types_compatible_p (TREE_TYPE (base), TREE_TYPE (ref))
	 && (!set || set == get_alias_set (base));
}

/* An access to a bit-field may cover all of its representative.  */

static void
find_representative (tree ref, pg_place *place)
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
  place->representative.before
    = is_constant ? int_bit_position (field) - int_bit_position (whole)
		  : tree_to_shwi (DECL_FIELD_BIT_OFFSET (field))
		      - tree_to_shwi (DECL_FIELD_BIT_OFFSET (whole));
  place->representative.after = tree_to_shwi (DECL_SIZE (whole))
				- place->representative.before - place->size;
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

/* The address space that the code for an access to BASE will use.  */

static addr_space_t
address_space_of (tree base)
{
  return TYPE_ADDR_SPACE (is_indirect (base)
			    ? TREE_TYPE (TREE_TYPE (TREE_OPERAND (base, 0)))
			    : TREE_TYPE (base));
}

/* If REF is in a table of constants, and switchconv may have just made that,
   have ANSWERS describe its index and elements in PLACE.  */

static void
describe_table (pg_arena *arena, const pg_oracle &answers, tree ref,
		pg_place *place)
{
  if (current_pass->tv_id != TV_TREE_SWITCH_CONVERSION
      || TREE_CODE (ref) != ARRAY_REF || !VAR_P (TREE_OPERAND (ref, 0))
      || !integer_zerop (array_ref_low_bound (ref)))
    return;
  tree table = ctor_for_folding (TREE_OPERAND (ref, 0));
  tree last = array_ref_up_bound (ref);
  /* Elements that are left out are zero; too many are not worth listing.  */
  if (!table || TREE_CODE (table) != CONSTRUCTOR || !tree_fits_uhwi_p (last)
      || tree_to_uhwi (last) / 2 >= CONSTRUCTOR_NELTS (table))
    return;
  for (unsigned i = 0; i <= tree_to_uhwi (last); i++)
    {
      bool is_given = i < CONSTRUCTOR_NELTS (table);
      tree at = is_given ? CONSTRUCTOR_ELT (table, i)->index : size_int (i);
      tree value = is_given ? CONSTRUCTOR_ELT (table, i)->value
			    : build_zero_cst (TREE_TYPE (ref));
      STRIP_USELESS_TYPE_CONVERSION (value);
      const pg_expr *element = answers.constant (answers.data, value);
      if (!at || TREE_CODE (at) != INTEGER_CST || compare_tree_int (at, i)
	  || !element || !pg_is_invariant (element)
	  || element->type->id != place->type->id)
	return;
      PG_PUSH (arena, place->elements, element);
    }
  place->index = answers.constant (answers.data, TREE_OPERAND (ref, 1));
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
  place->record = record_margins (ref, size);
  find_representative (ref, place);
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
    place->base_object = describe_base_object (ref);

  bool is_local = auto_var_p (base) || TREE_CODE (base) == RESULT_DECL;
  place->is_local = auto_var_p (base);
  place->is_private = is_local && !may_be_aliased (base);
  place->may_get_restrict_tag
    = !place->is_private && has_restricted_pointer ();
  place->has_padding = loses_bits (TREE_TYPE (ref));
  place->has_fixed_type = has_fixed_type (ref);
  place->has_known_contents = has_known_contents (base);
  describe_table (m_arena, hooks, ref, place);
  describe_claims (ref, place);
  return place;
}

} // namespace phiguard
