/* SPDX-License-Identifier: GPL-3.0-or-later */
/* No flag stops ifcombine, but it leaves alone a conditional whose block has a
   side effect.  So in the bytecode a "fence", a volatile asm that makes no
   code, stands before each one.  No pass removes it, or splits a block between
   the two.  Fences also stand where a link may make a conditional: before a
   switch, and before a call that it may inline or make speculative.

   A link with the plugin removes them before anything looks at the function.
   They have no operands and are added after the summaries for IPA are made, so
   they leave no trace.  */

#include "gcc/run/compat.h"

#include "gcc/lto-fences.h"
#include "gcc/files.h"
#include "gcc/run/crash.h"
#include "gcc/unit.h"

namespace phiguard
{

namespace
{

const char fence_text[] = "/* phiguard */";

bool
needs_fence (const gimple *stmt)
{
  /* A call that returns twice must start its block, and is never inlined.  */
  if (is_gimple_call (stmt))
    return !gimple_call_internal_p (stmt) && !gimple_call_builtin_p (stmt)
	   && !(gimple_call_flags (stmt) & ECF_RETURNS_TWICE);
  return gimple_code (stmt) == GIMPLE_COND
	 || gimple_code (stmt) == GIMPLE_SWITCH;
}

bool
is_fence (const gimple *stmt)
{
  const gasm *assembly = dyn_cast<const gasm *> (stmt);
  return assembly && !strcmp (gimple_asm_string (assembly), fence_text);
}

void
add_fences_to (function *fun)
{
  basic_block bb;
  FOR_EACH_BB_FN (bb, fun)
    for (gimple_stmt_iterator at = gsi_start_bb (bb); !gsi_end_p (at);
	 gsi_next (&at))
      if (needs_fence (gsi_stmt (at)))
	{
	  gasm *fence
	    = gimple_build_asm_vec (fence_text, NULL, NULL, NULL, NULL);
	  gimple_asm_set_volatile (fence, true);
	  gsi_insert_before_without_update (&at, fence, GSI_SAME_STMT);
	}
}

void
remove_fences_from (function *fun)
{
  basic_block bb;
  FOR_EACH_BB_FN (bb, fun)
    for (gimple_stmt_iterator at = gsi_start_bb (bb); !gsi_end_p (at);)
      if (is_fence (gsi_stmt (at)))
	gsi_remove (&at, false);
      else
	gsi_next (&at);
}

void
for_each_body (void (*visit) (function *))
{
  cgraph_node *node;
  FOR_EACH_FUNCTION (node)
  {
    function *fun = DECL_STRUCT_FUNCTION (node->decl);
    /* A clone may share the body of its original.  */
    if (fun && fun->cfg && !node->clone_of
	&& opt_for_fn (node->decl, optimize))
      visit (fun);
  }
}

const pass_data pass_data_reader = {
  IPA_PASS,	    /* type */
  "*phiguard_read", /* name */
  OPTGROUP_NONE,    /* optinfo_flags */
  TV_NONE,	    /* tv_id */
  0,		    /* properties_required */
  0,		    /* properties_provided */
  0,		    /* properties_destroyed */
  0,		    /* todo_flags_start */
  0,		    /* todo_flags_finish */
};

/* Bodies are read on demand, in the middle of other passes.  GCC then asks the
   gate of each IPA pass, with the new body current.  To open it for the hook
   stmt_fixup would close the dump of the pass that is running.  */

class pass_reader : public ipa_opt_pass_d
{
public:
  pass_reader ()
    : ipa_opt_pass_d (pass_data_reader, g, NULL, NULL, NULL, NULL, NULL, NULL,
		      0, NULL, NULL)
  {
  }

  bool
  gate (function *fun) final
  {
    if (fun && fun->cfg)
      nonfatally ([=] { remove_fences_from (fun); });
    /* It is first asked while GCC reads the summaries, and only then are the
       inputs listed.  */
    if (!m_was_asked && !flag_ltrans && has_log ())
      nonfatally (log_link);
    m_was_asked = true;
    return false;
  }

private:
  bool m_was_asked = false;
};

} // namespace

void
add_fences ()
{
  for_each_body (add_fences_to);
}

void
remove_fences ()
{
  for_each_body (remove_fences_from);
}

void
remove_fences_on_reading ()
{
  /* GCC deletes its passes at the end.  */
  static pass_reader *const reader = new pass_reader;
  register_pass (reader, PASS_POS_INSERT_BEFORE, "whole-program", 1);
}

} // namespace phiguard
