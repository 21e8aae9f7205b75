/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The range that IPA gives a parameter or a result leaves uninitialized values
   out of account:

     n_3 = PHI <n_1(D), n_2>;  // [1, 8]
     share (x, n_3);

   So this finds the functions that may be passed such a value, or return one.
 */

#include "gcc/lower/doubtful-ranges.h"

namespace phiguard
{

/* Null until all functions have been looked at.  */
static function_set *affected;

static uint64_t
id_of_callee (const cgraph_edge *call)
{
  return id_of_function (call->callee->ultimate_alias_target ()->decl);
}

/* Add to NAMES those of NODE that are uninitialized, or come from another
   function that may make them so.  */

static void
find_starts (cgraph_node *node, vec<tree> *names)
{
  bool is_affected = affected->contains (id_of_function (node->decl));
  unsigned version;
  tree name;
  FOR_EACH_SSA_NAME (version, name, node->get_fun ())
  if (!virtual_operand_p (name)
      && (SSA_NAME_IS_DEFAULT_DEF (name) ? is_affected || !SSA_NAME_VAR (name)
					     || VAR_P (SSA_NAME_VAR (name))
					 : is_filler (name)))
    names->safe_push (name);
  for (cgraph_edge *call = node->callees; call; call = call->next_callee)
    if (call->call_stmt && affected->contains (id_of_callee (call)))
      names->safe_push (gimple_call_lhs (call->call_stmt));
}

/* Add the functions to which NODE hands such values on.  */

static void
follow_uninitialized (cgraph_node *node)
{
  auto_vec<tree, 32> pending;
  auto_bitmap seen;
  find_starts (node, &pending);
  while (!pending.is_empty ())
    {
      tree name = pending.pop ();
      if (!name || TREE_CODE (name) != SSA_NAME
	  || !bitmap_set_bit (seen, SSA_NAME_VERSION (name)))
	continue;
      use_operand_p use;
      imm_use_iterator iterator;
      FOR_EACH_IMM_USE_FAST (use, iterator, name)
      {
	gimple *user = USE_STMT (use);
	cgraph_edge *call
	  = is_gimple_call (user) ? node->get_edge (user) : NULL;
	if (call && call->callee && call->callee->definition)
	  affected->add (id_of_callee (call));
	else if (is_a<greturn *> (user))
	  affected->add (id_of_function (node->decl));
	else if (is_a<gphi *> (user))
	  pending.safe_push (gimple_phi_result (user));
	else if (!gimple_vuse (user))
	  pending.safe_push (gimple_get_lhs (user));
      }
    }
}

void
find_uninitialized_arguments ()
{
  if (affected || in_lto_p)
    return;
  affected = new function_set;
  size_t n_known;
  do
    {
      n_known = affected->elements ();
      cgraph_node *node;
      FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node)
      if (node->get_fun () && gimple_in_ssa_p (node->get_fun ()))
	follow_uninitialized (node);
    }
  while (affected->elements () != n_known);
}

bool
may_exchange_uninitialized (tree function)
{
  cgraph_node *node = cgraph_node::get (function);
  if (!affected)
    return in_lto_p || (node && node->definition);
  return affected->contains (
    id_of_function (node ? node->ultimate_alias_target ()->decl : function));
}

} // namespace phiguard
