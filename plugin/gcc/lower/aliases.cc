/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Asks what GCC's alias analysis knows, or may come to know.  */

#include "gcc/lower/oracle.h"

namespace phiguard
{

/* Whether TYPE is a restricted pointer, or has one in a part that is not of a
   type in SEEN.  */

static bool
contains_restrict (tree type, hash_set<tree> &seen)
{
  type = strip_array_types (type);
  if (POINTER_TYPE_P (type))
    return TYPE_RESTRICT (type);
  if (!RECORD_OR_UNION_TYPE_P (type) || seen.add (type))
    return false;
  for (tree field = TYPE_FIELDS (type); field; field = DECL_CHAIN (field))
    if (TREE_CODE (field) == FIELD_DECL
	&& contains_restrict (TREE_TYPE (field), seen))
      return true;
  return false;
}

static bool
unit_has_restricted_variable ()
{
  hash_set<tree> seen;
  varpool_node *node;
  FOR_EACH_VARIABLE (node)
  if (contains_restrict (TREE_TYPE (node->decl), seen))
    return true;
  return false;
}

/* Whether alias analysis has found a restricted pointer here, or may.  */

bool
oracle::has_restricted_pointer ()
{
  /* The program's variables are all known before any guarded pass runs.  */
  static const bool is_in_variable = unit_has_restricted_variable ();
  if (is_in_variable || cfun->last_clique)
    return true;
  if (m_has_restricted_parameter < 0)
    {
      m_has_restricted_parameter = false;
      hash_set<tree> seen;
      for (tree parameter = DECL_ARGUMENTS (cfun->decl); parameter;
	   parameter = DECL_CHAIN (parameter))
	m_has_restricted_parameter
	  |= contains_restrict (TREE_TYPE (parameter), seen);
    }
  return m_has_restricted_parameter;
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
oracle::may_overlap (const pg_place *a, const pg_place *b, bool by_type)
{
  if (a->base->object && b->base->object && a->base->object->size
      && b->base->object->size && a->base != b->base)
    return false;
  return mentions_released_name (a->base) || mentions_released_name (b->base)
	 || refs_may_alias_p (static_cast<tree> (a->handle),
			      static_cast<tree> (b->handle), by_type);
}

bool
oracle::may_read (const pg_stmt *stmt, const pg_place *place, bool by_type)
{
  return ref_maybe_used_by_stmt_p (static_cast<gimple *> (stmt->handle),
				   static_cast<tree> (place->handle), by_type);
}

} // namespace phiguard
