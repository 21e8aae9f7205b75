/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Describes what a reference claims of its indices: that each is within its
   array.  */

#include "gcc/lower/oracle.h"

#include "gcc/inventory/inventory.h"

namespace phiguard
{

/* The greatest index of the ARRAY_REF REF, or null if that is not known.  */

static tree
upper_bound_of (tree ref)
{
  tree bound = array_ref_up_bound (ref), index = TREE_OPERAND (ref, 1);
  tree size = TYPE_SIZE (TREE_TYPE (TREE_OPERAND (ref, 0)));
  /* C++ gives an array of no elements the greatest bound.  */
  if (!bound || TREE_CODE (bound) != INTEGER_CST
      || (size && integer_zerop (size)))
    return NULL_TREE;
  /* Programs overrun a trailing array, but inlining may yet bound it.  */
  bool is_within
    = TREE_CODE (index) == INTEGER_CST && tree_int_cst_le (index, bound);
  return is_within || !may_be_flexible (ref) ? bound : NULL_TREE;
}

/* A number that stands for the unknown bound of ARRAY on the side CODE.  */

static tree
name_bound (tree array, tree_code code)
{
  bool is_field = TREE_CODE (array) == COMPONENT_REF;
  HOST_WIDE_INT uid = is_field
			? DECL_UID (TREE_OPERAND (array, 1))
			: TYPE_UID (TYPE_MAIN_VARIANT (TREE_TYPE (array)));
  return ssize_int (4 * uid + 2 * is_field + (code == GE_EXPR));
}

/* Whether the index of the ARRAY_REF REF compares by CODE with BOUND, which
   may be null; null if that is plain.  */

const pg_expr *
oracle::describe_bound (tree ref, tree_code code, tree bound)
{
  tree array = TREE_OPERAND (ref, 0), index = TREE_OPERAND (ref, 1);
  tree type = TREE_TYPE (index);
  bool is_known = bound && TREE_CODE (bound) == INTEGER_CST;
  bool fits = is_known && int_fits_type_p (bound, type);
  if (is_known && (!fits || TREE_CODE (index) == INTEGER_CST))
    {
      tree any = TREE_CODE (index) == INTEGER_CST ? index : integer_zero_node;
      if (code == GE_EXPR ? tree_int_cst_le (bound, any)
			  : tree_int_cst_le (any, bound))
	return NULL;
    }
  const pg_expr *value = describe_value (index);
  const pg_expr *limit
    = fits ? integer (value->type, wi::to_wide (bound, value->type->width))
	   : literal (name_bound (array, code));
  /* The result has one bit, where Ada's boolean_type_node has eight.  */
  pg_expr *test
    = make (PG_COMPARE, describe_type (build_nonstandard_integer_type (1, 1)),
	    fits ? value : make (PG_CONVERT, limit->type, value), limit);
  test->number = outcomes_of (code);
  return test;
}

/* Whether each index in REF is within its array; null if that is plain.  */

const pg_expr *
oracle::describe_bounds (tree ref)
{
  const pg_expr *all = NULL;
  auto require = [&] (const pg_expr *test) {
    if (test)
      all = all ? make (PG_BIT_AND, test->type, all, test) : test;
  };
  for (; handled_component_p (ref); ref = TREE_OPERAND (ref, 0))
    if (TREE_CODE (ref) == ARRAY_REF)
      {
	require (describe_bound (ref, GE_EXPR, array_ref_low_bound (ref)));
	require (describe_bound (ref, LE_EXPR, upper_bound_of (ref)));
      }
  return all;
}

} // namespace phiguard
