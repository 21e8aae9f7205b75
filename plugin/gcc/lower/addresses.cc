/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Describes the address of a reference, as a base and a constant offset.  */

#include "gcc/lower/oracle.h"

#include "gcc/inventory/inventory.h"

namespace phiguard
{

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
  /* GCC is free to merge equal strings.  */
  if (TREE_CODE (object) == STRING_CST)
    {
      tree first = m_literals[literal (object)->number];
      if (first != object)
	return describe_object (first);
    }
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
    case ARRAY_RANGE_REF:
      {
	tree index = TREE_OPERAND (ref, 1), factor = TREE_OPERAND (ref, 3);
	tree low = array_ref_low_bound (ref);
	tree element = TREE_TYPE (TREE_TYPE (TREE_OPERAND (ref, 0)));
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

/* Add the address of REF to RESULT, which is new but for IS_TYPED.  */

bool
oracle::find_address (tree ref, address *result)
{
  if (REFERENCE_CLASS_P (ref) && !is_plain_reference (ref))
    return false;
  if (handled_component_p (ref))
    {
      if (!find_address (TREE_OPERAND (ref, 0), result))
	return false;
      extend_path (result, TREE_OPERAND (ref, 0), ref);
      return add_component (result, ref);
    }
  if (DECL_P (ref) || TREE_CODE (ref) == STRING_CST)
    {
      result->base = describe_object (ref);
      return true;
    }
  if (!is_indirect (ref) || TREE_CODE (TREE_OPERAND (ref, 1)) != INTEGER_CST)
    return false;

  tree pointer = TREE_OPERAND (ref, 0);
  if (is_simple (pointer))
    result->base = describe_value (pointer);
  else if (TREE_CODE (pointer) != ADDR_EXPR
	   || !find_address (TREE_OPERAND (pointer, 0), result))
    return false;
  result->components = NULL;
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
  pg_expr *sum = make (PG_PLUS, type, found.base,
		       integer (type, found.bit_offset >> LOG2_BITS_PER_UNIT));
  if (found.base->operation == PG_PLUS)
    {
      extend_path (&found, TREE_OPERAND (pointer, 0), NULL_TREE);
      sum->components = found.components;
    }
  if (describe_bounds (TREE_OPERAND (pointer, 0)))
    sum->addressed = describe_place (TREE_OPERAND (pointer, 0));
  return sum;
}

} // namespace phiguard
