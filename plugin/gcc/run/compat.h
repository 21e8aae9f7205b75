/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The headers and the differences between GCCs on which no verdict rests.  */

#ifndef PHIGUARD_COMPAT_H
#define PHIGUARD_COMPAT_H

#include "gcc/compat/gcc.h"

#include "attribs.h"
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
