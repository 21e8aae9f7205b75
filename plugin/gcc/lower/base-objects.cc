/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds the storage that is there throughout a function: variables, strings,
   the frame of an enclosing function, an argument or result that is passed by
   reference, and the object of a member function.  */

#include "gcc/lower/oracle.h"

#include "gcc/run/hints.h"

namespace phiguard
{

/* Whether REF is in a mutable member.  Any other part of the object of a
   member function can be in read-only memory.  It can even if its class has a
   destructor, which does not run for a member of a union.  */

static bool
is_mutable (tree ref)
{
  /* That flag is DECL_MUTABLE_P.  */
  for (; handled_component_p (ref); ref = TREE_OPERAND (ref, 0))
    if (TREE_CODE (ref) == COMPONENT_REF
	&& DECL_LANG_FLAG_0 (TREE_OPERAND (ref, 1)))
      return has_cxx_flags ();
  return false;
}

static bool
is_this (tree parameter)
{
  return TREE_CODE (TREE_TYPE (cfun->decl)) == METHOD_TYPE
	 && parameter == DECL_ARGUMENTS (cfun->decl)
	 && RECORD_OR_UNION_TYPE_P (TREE_TYPE (TREE_TYPE (parameter)))
	 && nonnull_arg_p (parameter);
}

/* The parameter or result that BASE dereferences, or null.  */

static tree
pointer_of (tree base)
{
  if (TREE_CODE (base) != MEM_REF)
    return NULL_TREE;
  tree name = TREE_OPERAND (base, 0);
  if (TREE_CODE (name) != SSA_NAME || !SSA_NAME_IS_DEFAULT_DEF (name))
    return NULL_TREE;
  return SSA_NAME_VAR (name) && !VAR_P (SSA_NAME_VAR (name))
	   ? SSA_NAME_VAR (name)
	   : NULL_TREE;
}

/* The base object of REF, or null.  A variable that is accessed by name keeps
   its stack slot from there on, even outside its scope; but AddressSanitizer
   would object.  */

const pg_base_object *
oracle::describe_base_object (tree ref)
{
  tree base = get_base_address (ref), size;
  pg_base_object object = {};
  bool is_writable = false;
  if (TREE_CODE (base) == STRING_CST)
    {
      size = bitsize_int (TREE_STRING_LENGTH (base) * BITS_PER_UNIT);
      object.address = describe_object (base);
    }
  else if (DECL_P (base))
    {
      bool is_local = auto_var_p (base) || TREE_CODE (base) == RESULT_DECL;
      if (tree_could_trap_p (base)
	  || (is_local && TREE_ADDRESSABLE (base)
	      && flag_sanitize_address_use_after_scope))
	return NULL;
      size = DECL_SIZE (base);
      object.address = describe_object (base);
      object.alignment = DECL_ALIGN (base);
      is_writable = is_local
		    || (VAR_P (base) && !TREE_READONLY (base)
			&& !DECL_HARD_REGISTER (base));
    }
  else
    {
      tree pointer = pointer_of (base);
      if (!pointer
	  || !(pointer == cfun->static_chain_decl
	       || DECL_BY_REFERENCE (pointer) || is_this (pointer)))
	return NULL;
      tree type = TREE_TYPE (TREE_TYPE (pointer));
      size = TYPE_SIZE (type);
      object.address = describe_value (TREE_OPERAND (base, 0));
      object.alignment = TYPE_ALIGN (type);
      object.may_be_freed = is_this (pointer);
      /* Fortran and Ada pass constants by reference too.  */
      is_writable = object.may_be_freed
		      ? is_mutable (ref)
		      : pointer == cfun->static_chain_decl
			  || TREE_CODE (pointer) == RESULT_DECL
			  || TREE_ADDRESSABLE (type);
    }
  if (!tree_fits_shwi_p (size))
    return NULL;
  object.size = tree_to_shwi (size);
  object.writability = is_writable		   ? PG_WRITABLE
		       : is_likely_writable (base) ? PG_LIKELY_WRITABLE
						   : PG_MAY_BE_READ_ONLY;
  return &(*allocate<pg_base_object> (m_arena) = object);
}

} // namespace phiguard
