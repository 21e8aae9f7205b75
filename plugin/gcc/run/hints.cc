/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Hints about SSA names and objects, and the words for defects.  */

#include "gcc/run/hints.h"

namespace phiguard
{

const char *
variable_of (tree name)
{
  tree identifier = SSA_NAME_IDENTIFIER (name);
  return identifier ? IDENTIFIER_POINTER (identifier) : NULL;
}

bool
has_approximate_facts (tree name, const pg_type *type)
{
  /* Bounds that vary are not modelled.  */
  if (type->least && variably_modified_type_p (TREE_TYPE (name), NULL_TREE))
    return true;
  if (!type->is_pointer || SSA_NAME_IS_DEFAULT_DEF (name))
    return false;
  gcall *call = safe_dyn_cast<gcall *> (SSA_NAME_DEF_STMT (name));
  return call && gimple_call_nonnull_result_p (call);
}

/* The table keeps the ids 0 and 1 for itself.  */
typedef hash_map<int_hash<uint64_t, 0, 1>, const void *> branch_map;
static branch_map *branch_by_name;

void
note_branch_to_assumption (tree name, const gimple *branch)
{
  if (!branch_by_name)
    branch_by_name = new branch_map;
  branch_by_name->put (id_of_name (name), branch);
}

const void *
branch_to_assumption (tree name)
{
  const void **branch
    = branch_by_name ? branch_by_name->get (id_of_name (name)) : NULL;
  /* The callers of a local function may have given its parameters ranges.  */
  bool is_from_callers
    = SSA_NAME_IS_DEFAULT_DEF (name) && cgraph_node::get (cfun->decl)->local;
  return branch && !is_from_callers ? *branch : NULL;
}

bool
has_known_contents (tree base)
{
  return TREE_CODE (base) == STRING_CST || TREE_CODE (base) == CONST_DECL
	 || (VAR_P (base) && ctor_for_folding (base) != error_mark_node);
}

bool
is_likely_writable (tree base)
{
  if (TREE_CODE (base) != MEM_REF)
    return VAR_P (base) && !TREE_READONLY (base);
  /* The object of a const member function may be a constant.  */
  tree pointer = SSA_NAME_VAR (TREE_OPERAND (base, 0));
  return DECL_BY_REFERENCE (pointer) || !has_cxx_flags ()
	 || !TYPE_READONLY (TREE_TYPE (TREE_TYPE (pointer)));
}

bool
may_write (const pg_stmt *stmt, const pg_place *place)
{
  return stmt_may_clobber_ref_p (static_cast<gimple *> (stmt->handle),
				 static_cast<tree> (place->handle));
}

const char *
word_defect (pg_arena *arena, unsigned block, pg_reason reason,
	     const char *what)
{
  if (reason == PG_UNMODELLED_CHANGE)
    return pg_format (arena, "it changes %s", what);
  return block == PG_NONE ? what
			  : pg_format (arena, "in block %u, %s", block, what);
}

} // namespace phiguard
