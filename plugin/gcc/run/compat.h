/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The headers and the differences between GCCs on which no verdict rests.  */

#ifndef PHIGUARD_COMPAT_H
#define PHIGUARD_COMPAT_H

#include "gcc/compat/gcc.h"

#include "attribs.h"
#include "cfgcleanup.h"
#include "context.h"
#include "gimple-pretty-print.h"
#include "opts.h"
#include "pass_manager.h"
#include "toplev.h"
#include "tree-into-ssa.h"

extern "C"
{
#include "core/passes/optional.h"
#include "core/report/dominator-tree.h"
#include "core/report/log.h"
#include "core/report/picture.h"
#include "core/report/summary.h"
#include "core/text/violation.h"
}

namespace phiguard
{

/* From GCC 14, match.pd is applied to diamonds.  */
const bool gcc_folds_diamonds = BUILDING_GCC_MAJOR >= 14;

/* Whether this series has the pass of ROW.  */

inline bool
series_has (const pg_pass *row)
{
  return row != &pg_iftoswitch || BUILDING_GCC_MAJOR >= 11;
}

/* From GCC 17, tail merging ends by running ifcombine where it merged.  */
const bool gcc_combines_merged_tails = BUILDING_GCC_MAJOR >= 17;

/* Whether phiopt will give the loops of the current function preheaders.  */

inline bool
phiopt_makes_preheaders ()
{
#if BUILDING_GCC_MAJOR >= 17
  return symtab->state == EXPANSION
	 && !(cfun->curr_properties & PROP_last_full_fold)
	 && (flag_tree_loop_vectorize || cfun->has_force_vectorize_loops)
	 && number_of_loops (cfun) > 1;
#else
  return false;
#endif
}

/* Whether the SSA form awaits an update for names that have been copied, and
   not just the renaming of all virtual operands.  */

inline bool
has_copied_names ()
{
  gimple_df *df = cfun->gimple_df;
  bool needs_renaming = df->ssa_renaming_needed;
  df->ssa_renaming_needed = false;
  bool has_any = need_ssa_update_p (cfun);
  df->ssa_renaming_needed = needs_renaming;
  return has_any;
}

/* While it lives, GCC redirects edges by calling HOOK.  */

class redirection_hook
{
public:
  explicit redirection_hook (edge (*hook) (edge, basic_block))
  {
    m_hooks.redirect_edge_and_branch = hook;
    install (m_hooks);
  }

  ~redirection_hook ()
  {
    install (gcc_hooks ());
  }

  static const cfg_hooks &
  gcc_hooks ()
  {
#if BUILDING_GCC_MAJOR >= 17
    return gimple_cfg_hooks;
#else
    static const cfg_hooks original = gimple_cfg_hooks;
    return original;
#endif
  }

private:
  static void
  install (const cfg_hooks &hooks)
  {
#if BUILDING_GCC_MAJOR >= 17
    set_cfg_hooks (&hooks);
#else
    set_cfg_hooks (hooks);
#endif
  }

  cfg_hooks m_hooks = gcc_hooks ();
};

inline bool
is_scalar (tree type)
{
  return INTEGRAL_TYPE_P (type) || POINTER_TYPE_P (type)
	 || SCALAR_FLOAT_TYPE_P (type);
}

/* The optimisation node that EDIT makes of the options in NODE.  From GCC 11,
   a node also says which options were given.  */

template <typename Edit>
tree
edit_optimization_node (tree node, Edit edit)
{
  gcc_options settings = global_options;
#if BUILDING_GCC_MAJOR >= 11
  gcc_options given = global_options_set;
  cl_optimization_restore (&settings, &given, TREE_OPTIMIZATION (node));
  edit (&settings);
  return build_optimization_node (&settings, &given);
#else
  cl_optimization_restore (&settings, TREE_OPTIMIZATION (node));
  edit (&settings);
  return build_optimization_node (&settings);
#endif
}

/* The members of the diagnostic context that crash recovery needs.  Some names
   changed in the middle of a series, so they are probed for.  */

#define PHIGUARD_PROBE(FUNCTION, MEMBER)                                      \
  template <typename Context>                                                 \
  auto FUNCTION (Context *context)->decltype ((context->MEMBER))              \
  {                                                                           \
    return context->MEMBER;                                                   \
  }

PHIGUARD_PROBE (internal_error_hook, internal_error)
PHIGUARD_PROBE (internal_error_hook, m_internal_error)
PHIGUARD_PROBE (diagnostic_lock, lock)
PHIGUARD_PROBE (diagnostic_lock, m_lock)
PHIGUARD_PROBE (diagnostic_group_depth, diagnostic_group_nesting_depth)
PHIGUARD_PROBE (diagnostic_group_depth, m_diagnostic_groups.m_nesting_depth)
PHIGUARD_PROBE (diagnostic_group_depth,
		m_diagnostic_groups.m_group_nesting_depth)
PHIGUARD_PROBE (diagnostic_start_hook, begin_diagnostic)
PHIGUARD_PROBE (diagnostic_start_hook, m_text_callbacks.m_begin_diagnostic)
PHIGUARD_PROBE (diagnostic_format_string, message.format_spec)
PHIGUARD_PROBE (diagnostic_format_string, message.m_format_spec)
PHIGUARD_PROBE (diagnostic_format_string, m_message.m_format_spec)
#undef PHIGUARD_PROBE

} // namespace phiguard

#endif
