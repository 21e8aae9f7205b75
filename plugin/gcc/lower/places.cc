/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Describes references to memory as an address and a size, and answers the
   core's questions about them from GCC's alias analysis.  */

#include "gcc/lower/oracle.h"

namespace phiguard
{

/* In bits.  Larger offsets and sizes are not described.  */
const HOST_WIDE_INT max_offset = HOST_WIDE_INT_1 << 60;
const HOST_WIDE_INT max_size = HOST_WIDE_INT_1 << 28;

/* Whether OBJECT exists, and at an address of its own.  */

static bool
has_own_storage (tree object)
{
  if (auto_var_p (object) || TREE_CODE (object) == RESULT_DECL)
    return true;
  if (!VAR_P (object) || DECL_WEAK (object))
    return false;
  symtab_node *node = symtab_node::get (object);
  return node && !node->alias && decl_binds_to_current_def_p (object);
}

const pg_expr *
oracle::describe_object (tree object)
{
  if (const pg_expr **known = m_objects.get (object))
    return *known;
  pg_object *described = allocate<pg_object> (m_arena);
  described->id = m_objects.elements ();
  if (has_own_storage (object) && tree_fits_uhwi_p (DECL_SIZE_UNIT (object))
      && tree_to_uhwi (DECL_SIZE_UNIT (object)) <= INT_MAX)
    {
      described->size = tree_to_uhwi (DECL_SIZE_UNIT (object));
      described->alignment = MAX (DECL_ALIGN_UNIT (object), 1);
    }
  pg_expr *address = make (PG_OBJECT, describe_type (ptr_type_node));
  address->object = described;
  m_objects.put (object, address);
  return address;
}

/* VALUE as an offset in the pointer TYPE.  */

const pg_expr *
oracle::resize (const pg_expr *value, const pg_type *type)
{
  if (value->type->width == type->width)
    return value;
  /* An offset in sizetype is signed in all but name.  */
  if (value->type->id == describe_type (sizetype)->id)
    value = make (PG_CONVERT, describe_type (ssizetype), value);
  return make (PG_CONVERT, type, value);
}

/* Add INDEX * FACTOR * SCALE bytes to SUM.  FACTOR may be null.  */

void
oracle::add_scaled (address *sum, tree index, tree factor,
		    const offset_int &scale)
{
  const pg_type *type = sum->base->type;
  if (TREE_CODE (index) == INTEGER_CST && !factor)
    {
      sum->bit_offset += wi::sext (wi::to_offset (index) * scale, type->width)
			 * BITS_PER_UNIT;
      return;
    }
  const pg_expr *term = resize (describe_value (index), type);
  if (factor)
    term = make (PG_TIMES, type, term, resize (describe_value (factor), type));
  term = make (PG_TIMES, type, term, integer (type, scale));
  sum->base = make (PG_PLUS, type, sum->base, term);
}

static bool
is_simple (tree value)
{
  return value
	 && (TREE_CODE (value) == INTEGER_CST
	     || TREE_CODE (value) == SSA_NAME);
}

/* Add to SUM the offset of the component REF in its operand.  */

bool
oracle::add_component (address *sum, tree ref)
{
  switch (TREE_CODE (ref))
    {
    case COMPONENT_REF:
      {
	tree field = TREE_OPERAND (ref, 1), variable = TREE_OPERAND (ref, 2);
	tree offset = variable ? variable : DECL_FIELD_OFFSET (field);
	if (!is_simple (offset))
	  return false;
	add_scaled (sum, offset, NULL_TREE,
		    variable ? DECL_OFFSET_ALIGN (field) / BITS_PER_UNIT : 1);
	sum->bit_offset += wi::to_offset (DECL_FIELD_BIT_OFFSET (field));
	return true;
      }
    case ARRAY_REF:
      {
	tree index = TREE_OPERAND (ref, 1), factor = TREE_OPERAND (ref, 3);
	tree low = array_ref_low_bound (ref), element = TREE_TYPE (ref);
	tree size = factor ? factor : TYPE_SIZE_UNIT (element);
	if (!is_simple (index) || !is_simple (low) || !is_simple (size)
	    || (!factor && TREE_CODE (size) != INTEGER_CST))
	  return false;
	offset_int scale = factor ? offset_int (TYPE_ALIGN_UNIT (element))
				  : offset_int (wi::to_offset (size));
	add_scaled (sum, index, factor, scale);
	if (!integer_zerop (low))
	  add_scaled (sum, low, factor, -scale);
	return true;
      }
    case BIT_FIELD_REF:
      if (TREE_CODE (TREE_OPERAND (ref, 2)) != INTEGER_CST)
	return false;
      sum->bit_offset += wi::to_offset (TREE_OPERAND (ref, 2));
      return true;
    case IMAGPART_EXPR:
      sum->bit_offset += wi::to_offset (TYPE_SIZE (TREE_TYPE (ref)));
      return true;
    case REALPART_EXPR:
    case VIEW_CONVERT_EXPR:
      return true;
    default:
      return false;
    }
}

bool
oracle::find_address (tree ref, address *result)
{
  if (handled_component_p (ref))
    return find_address (TREE_OPERAND (ref, 0), result)
	   && add_component (result, ref);
  if (DECL_P (ref) || TREE_CODE (ref) == STRING_CST)
    {
      *result = { describe_object (ref), 0 };
      return true;
    }
  if ((TREE_CODE (ref) != MEM_REF && TREE_CODE (ref) != TARGET_MEM_REF)
      || TREE_CODE (TREE_OPERAND (ref, 1)) != INTEGER_CST)
    return false;

  tree pointer = TREE_OPERAND (ref, 0);
  if (is_simple (pointer))
    *result = { describe_value (pointer), 0 };
  else if (TREE_CODE (pointer) != ADDR_EXPR
	   || !find_address (TREE_OPERAND (pointer, 0), result))
    return false;
  add_scaled (result, TREE_OPERAND (ref, 1), NULL_TREE, 1);
  if (TREE_CODE (ref) == TARGET_MEM_REF)
    {
      if (TMR_INDEX (ref))
	add_scaled (result, TMR_INDEX (ref), TMR_STEP (ref), 1);
      if (TMR_INDEX2 (ref))
	add_scaled (result, TMR_INDEX2 (ref), NULL_TREE, 1);
    }
  return true;
}

const pg_expr *
oracle::describe_address (tree pointer)
{
  const pg_type *type = describe_type (TREE_TYPE (pointer));
  address found;
  if (!find_address (TREE_OPERAND (pointer, 0), &found)
      || found.base->type->width != type->width)
    return is_gimple_min_invariant (pointer) ? literal (pointer) : NULL;
  return make (PG_PLUS, type, found.base,
	       integer (type, found.bit_offset >> LOG2_BITS_PER_UNIT));
}

/* The number of bits that REF covers, or 0 if that is not a fair constant.  */

static HOST_WIDE_INT
size_of (tree ref)
{
  tree size = TREE_CODE (ref) == COMPONENT_REF
		? DECL_SIZE (TREE_OPERAND (ref, 1))
	      : TREE_CODE (ref) == BIT_FIELD_REF ? TREE_OPERAND (ref, 1)
						 : TYPE_SIZE (TREE_TYPE (ref));
  return tree_fits_shwi_p (size) && tree_to_shwi (size) <= max_size
	   ? tree_to_shwi (size)
	   : 0;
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
      HOST_WIDE_INT end = MAX (offset + size_of (TREE_OPERAND (ref, 0)),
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
  return DECL_P (base) && integer_zerop (TREE_OPERAND (ref, 1))
	 && types_compatible_p (TREE_TYPE (base), TREE_TYPE (ref));
}

/* Whether bits of another type can be lost on the way through a register of
   TYPE: as padding, or in a conversion to the wider format that the target
   computes in, which makes a signalling NaN quiet.  */

static bool
loses_bits (tree type)
{
  if (TREE_CODE (type) == COMPLEX_TYPE)
    type = TREE_TYPE (type);
  if (!SCALAR_FLOAT_TYPE_P (type))
    return false;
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

const pg_place *
oracle::describe_place (tree ref)
{
  address found;
  tree base = get_base_address (ref);
  if (BITS_PER_UNIT != 8 || !base || !find_address (ref, &found)
      || !size_of (ref) || wi::abs (found.bit_offset) > max_offset
      || found.base->type->width != describe_type (ptr_type_node)->width
      || !ADDR_SPACE_GENERIC_P (TYPE_ADDR_SPACE (TREE_TYPE (base)))
      || reverse_storage_order_for_component_p (ref))
    return NULL;

  pg_place *place = allocate<pg_place> (m_arena);
  place->handle = ref;
  place->base = found.base;
  place->offset = found.bit_offset.to_shwi ();
  place->size = size_of (ref);
  find_record (ref, place);
  place->is_big_endian = BYTES_BIG_ENDIAN;

  bool is_local = auto_var_p (base) || TREE_CODE (base) == RESULT_DECL;
  place->cannot_trap = (DECL_P (base) || TREE_CODE (base) == STRING_CST)
		       && !tree_could_trap_p (ref);
  place->is_writable = is_local || (VAR_P (base) && !TREE_READONLY (base));
  place->cannot_race
    = flag_store_data_races || (is_local && !may_be_aliased (base));
  place->has_padding = loses_bits (TREE_TYPE (ref));
  place->has_fixed_type = has_fixed_type (ref);
  place->aliases_all = get_alias_set (ref) == 0;
  return place;
}

/* Whether EXPR, from the old code, mentions a name that is gone.  */

static bool
mentions_released_name (const pg_expr *expr)
{
  for (unsigned i = 0; i < expr->n_operands; i++)
    if (mentions_released_name (expr->operands[i]))
      return true;
  return expr->operation == PG_NAME && !ssa_name (expr->number);
}

bool
oracle::may_overlap (pg_reference earlier, pg_reference later)
{
  if (mentions_released_name (earlier.place->base)
      || mentions_released_name (later.place->base))
    return true;
  /* A store may change the type of its memory, so types tell only where a
     load follows.  */
  return refs_may_alias_p (static_cast<tree> (earlier.place->handle),
			   static_cast<tree> (later.place->handle),
			   !later.is_store);
}

/* Nonzero if REF is marked as based on a restricted pointer, or as not being.
 */

static unsigned
restrict_tag (tree ref)
{
  while (handled_component_p (ref))
    ref = TREE_OPERAND (ref, 0);
  if ((TREE_CODE (ref) != MEM_REF && TREE_CODE (ref) != TARGET_MEM_REF)
      || !MR_DEPENDENCE_CLIQUE (ref))
    return 0;
  return static_cast<unsigned> (MR_DEPENDENCE_CLIQUE (ref)) << 16
	 | MR_DEPENDENCE_BASE (ref);
}

static bool
is_within (alias_set_type inner, alias_set_type outer)
{
  return inner == outer || alias_set_subset_of (inner, outer);
}

bool
oracle::claims_no_more (const pg_place *after, const pg_place *before)
{
  tree new_ref = static_cast<tree> (after->handle);
  tree old_ref = static_cast<tree> (before->handle);
  if (new_ref == old_ref)
    return true;
  if (mentions_released_name (before->base))
    return false;
  if (restrict_tag (new_ref)
      && restrict_tag (new_ref) != restrict_tag (old_ref))
    return false;
  ao_ref now, old;
  ao_ref_init (&now, new_ref);
  ao_ref_init (&old, old_ref);
  return get_object_alignment (new_ref) <= get_object_alignment (old_ref)
	 && is_within (ao_ref_alias_set (&old), ao_ref_alias_set (&now))
	 && is_within (ao_ref_base_alias_set (&old),
		       ao_ref_base_alias_set (&now));
}

} // namespace phiguard
