/* SPDX-License-Identifier: GPL-3.0-or-later */
/* If an assumption comes before all other uses of a name, range propagation
   records it as the name's range, and later drops the test:

     n = *p;                                 n = *p;  // [1, +INF]
     if (c)                                  if (c)
       {                              =>       r = x / n;
	 if (n == 0)
	   __builtin_unreachable ();
	 r = x / n;
       }

   That range is false if C is.  It would be true if the test came straight
   after the definition.  So this looks for the conditional assumptions before
   each such pass, and remembers the functions that had one, or that may have a
   copy of one that did.  */

#include "gcc/lower/doubtful-ranges.h"

#include "gcc/run/crash.h"
#include "gcc/run/hints.h"

#include "attribs.h"

namespace phiguard
{

namespace
{

function_set *assuming_functions;

/* The definition of each name that an assumption tests straight after it.  */
hash_map<id_hash, const gimple *> *assumed_names;

/* Whether to get to BB is undefined.  */

bool
is_unreachable (basic_block bb)
{
  gimple *last = gsi_stmt (gsi_last_nondebug_bb (bb));
  return !EDGE_COUNT (bb->succs) && bb != EXIT_BLOCK_PTR_FOR_FN (cfun)
	 && (!last || gimple_call_builtin_p (last, BUILT_IN_UNREACHABLE)
	     || !(is_gimple_call (last) || gimple_code (last) == GIMPLE_RESX));
}

/* Whether control always goes on from BB to one place.  */

bool
falls_through (basic_block bb)
{
  return single_succ_p (bb)
	 || (EDGE_COUNT (bb->succs) == 2
	     && (is_unreachable (EDGE_SUCC (bb, 0)->dest)
		 || is_unreachable (EDGE_SUCC (bb, 1)->dest)));
}

/* Whether the end of BB is reached whenever NAME is defined.  If a branch
   stands in between, set *BRANCH.  */

bool
follows_definition (basic_block bb, tree name, const gimple **branch)
{
  const unsigned max_blocks = 64;
  gimple *definition = SSA_NAME_DEF_STMT (name);
  for (unsigned i = 0; i < max_blocks; i++)
    {
      for (gimple_stmt_iterator at = gsi_last_bb (bb); !gsi_end_p (at);
	   gsi_prev (&at))
	if (gsi_stmt (at) == definition)
	  return true;
	else if (gimple_has_side_effects (gsi_stmt (at))
		 && !gimple_clobber_p (gsi_stmt (at)))
	  return false;
      if (bb == gimple_bb (definition) || !single_pred_p (bb))
	return bb == gimple_bb (definition) || !EDGE_COUNT (bb->preds);
      bb = single_pred (bb);
      if (!falls_through (bb))
	{
	  *branch = gsi_stmt (gsi_last_bb (bb));
	  return false;
	}
    }
  return false;
}

/* STMT has a part in the test that ends BB, and so may give its operands a
   range.  A difference gives none to its pointers.  */

void
note_operands (basic_block bb, gimple *stmt, unsigned depth)
{
  tree name;
  ssa_op_iter iterator;
  FOR_EACH_SSA_TREE_OPERAND (name, stmt, iterator, SSA_OP_USE)
    {
      const gimple *branch = NULL;
      gimple *definition = SSA_NAME_DEF_STMT (name);
      if (!follows_definition (bb, name, &branch) || !depth)
	{
	  assuming_functions->add (id_of_function (cfun->decl));
	  note_branch_to_assumption (name, branch);
	}
      else
	assumed_names->put (id_of_name (name), definition);
      if (depth && is_gimple_assign (definition) && !gimple_vuse (definition)
	  && gimple_bb (definition) == bb
	  && gimple_assign_rhs_code (definition) != POINTER_DIFF_EXPR)
	note_operands (bb, definition, depth - 1);
    }
}

/* Whether PASS propagates ranges.  */

bool
records_ranges (const opt_pass *pass)
{
  return pass->type == GIMPLE_PASS
	 && (pass->tv_id == TV_TREE_VRP || pass->tv_id == TV_TREE_EARLY_VRP
	     || pass->tv_id == TV_TREE_SSA_DOMINATOR_OPTS
	     || pass->tv_id == TV_TREE_FAST_VRP);
}

void
find_assumptions ()
{
  const unsigned max_depth = 8;
  basic_block bb;
  FOR_EACH_BB_FN (bb, cfun)
    for (unsigned i = 0; is_unreachable (bb) && i < EDGE_COUNT (bb->preds);
	 i++)
      if (gcond *test = safe_dyn_cast<gcond *> (
	    gsi_stmt (gsi_last_bb (EDGE_PRED (bb, i)->src))))
	note_operands (gimple_bb (test), test, max_depth);
}

void
before_pass (void *data, void *)
{
  const opt_pass *pass = static_cast<opt_pass *> (data);
  if (pass->tv_id == TV_EARLY_INLINING && cfun
      && assuming_functions->elements ())
    nonfatally ([] { inherit_from_callees (assuming_functions); });
  else if (records_ranges (pass))
    nonfatally (find_assumptions);
  else if (pass->type == IPA_PASS
	   && (pass->tv_id == TV_IPA_CONSTANT_PROP
	       || pass->tv_id == TV_IPA_INLINING))
    nonfatally (find_uninitialized_arguments);
}

/* A link did not see the early passes, so it goes by this attribute.  */
const char *const no_assumption = "phiguard no assumption";

/* A clone is given its origin only along with its body.  */

tree
original_of (const cgraph_node *node)
{
  return node->clone_of ? original_of (node->clone_of) : node->decl;
}

void
inherit_from_inlined ()
{
  cgraph_node *node;
  FOR_EACH_DEFINED_FUNCTION (node)
  if (node->inlined_to && may_have_assumed (original_of (node)))
    assuming_functions->add (id_of_function (original_of (node->inlined_to)));
}

} // namespace

void
watch_for_assumptions (const char *plugin_name)
{
  assuming_functions = new function_set;
  assumed_names = new hash_map<id_hash, const gimple *>;
  register_callback (plugin_name, PLUGIN_PASS_EXECUTION, before_pass, NULL);
  register_callback (plugin_name, PLUGIN_ALL_IPA_PASSES_END,
		     as_callback<inherit_from_inlined>, NULL);
}

void
inherit_from_callees (function_set *functions)
{
  cgraph_node *node = cgraph_node::get (cfun->decl);
  auto inherit = [=] (symtab_node *other) {
    tree decl = other->ultimate_alias_target ()->decl;
    if (functions->contains (id_of_function (decl)))
      functions->add (id_of_function (node->decl));
  };
  for (cgraph_edge *call = node->callees; call; call = call->next_callee)
    inherit (call->callee);
  ipa_ref *reference;
  for (unsigned i = 0; node->iterate_reference (i, reference); i++)
    inherit (reference->referred);
}

bool
is_always_assumed (tree name)
{
  const gimple **definition = assumed_names->get (id_of_name (name));
  return definition && *definition == SSA_NAME_DEF_STMT (name);
}

bool
may_have_assumed (tree decl)
{
  return assuming_functions->contains (id_of_function (decl))
	 || (in_lto_p
	     && !lookup_attribute (no_assumption, DECL_ATTRIBUTES (decl)));
}

void
mark_functions_without_assumptions ()
{
  cgraph_node *node;
  FOR_EACH_DEFINED_FUNCTION (node)
  if (!in_lto_p && !may_have_assumed (node->decl))
    DECL_ATTRIBUTES (node->decl) = tree_cons (
      get_identifier (no_assumption), NULL_TREE, DECL_ATTRIBUTES (node->decl));
}

} // namespace phiguard
