/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The headers and the differences between GCCs that a verdict rests on.  GCC's
   headers need this order.  gcc/run/compat.h has the rest. */

#ifndef PHIGUARD_GCC_H
#define PHIGUARD_GCC_H

/* These must come before GCC poisons identifiers that they use.  */
#include <algorithm>
#include <memory>
#include <setjmp.h>

#include "gcc-plugin.h"
#include "bversion.h"
#include "backend.h"
#include "target.h"
#include "tree.h"
#include "gimple.h"
#include "tree-pass.h"
#include "ssa.h"
#include "cgraph.h"
#include "diagnostic.h"
#include "alias.h"
#include "fold-const.h"
#include "builtins.h"
#include "cfghooks.h"
#include "cfgloop.h"
#include "except.h"
#include "gimple-iterator.h"
#include "internal-fn.h"
#include "langhooks.h"
#include "timevar.h"
#include "tree-cfg.h"
#include "tree-dfa.h"
#include "tree-eh.h"
#include "tree-scalar-evolution.h"
#include "tree-ssa.h"
#include "value-prof.h"
#include "varasm.h"
#if BUILDING_GCC_MAJOR >= 12
#include "value-query.h"
#endif

extern "C"
{
#include "core/guard/check.h"
#include "core/text/text.h"
}

/* From ggc-internal.h, which is not installed.  */
extern size_t ggc_get_size (const void *);

namespace phiguard
{

template <typename T>
T *
allocate (pg_arena *arena, size_t count = 1)
{
  return static_cast<T *> (pg_allocate (arena, count * sizeof (T)));
}

/* The same, but not zeroed.  */

template <typename T>
T *
reserve (pg_arena *arena, size_t count)
{
  return static_cast<T *> (pg_reserve (arena, count * sizeof (T)));
}

template <typename T>
void
copy_table (vec<T> *to, vec<T, va_gc> *from)
{
  to->truncate (0);
  to->safe_grow (vec_safe_length (from));
  std::copy_n (vec_safe_address (from), to->length (), to->begin ());
}

inline bool
is_indirect (const_tree ref)
{
  return TREE_CODE (ref) == MEM_REF || TREE_CODE (ref) == TARGET_MEM_REF;
}

/* Whether declarations have the flags of the C++ front end, which do not last
   until link time.  */

inline bool
has_cxx_flags ()
{
  return lang_GNU_CXX () && !flag_generate_lto && !flag_generate_offload;
}

#if BUILDING_GCC_MAJOR < 14
/* No pass has this timer yet.  */
const timevar_id_t TV_TREE_FAST_VRP = TIMEVAR_LAST;
#endif

/* Whether the array that REF indexes may be longer than its type says.  */

inline bool
may_be_flexible (tree ref)
{
#if BUILDING_GCC_MAJOR >= 13
  return array_ref_flexible_size_p (ref);
#else
  return array_at_struct_end_p (ref);
#endif
}

/* Whether points-to analysis may find that argument INDEX of CALL can reach
   its result, but does not escape.  */

inline bool
may_be_only_returned (const gcall *call, unsigned index)
{
#if BUILDING_GCC_MAJOR >= 12
  const int is_dropped = EAF_UNUSED | EAF_NOT_RETURNED_DIRECTLY;
  const int does_not_escape = EAF_NO_DIRECT_ESCAPE;
#else
  const int is_dropped = EAF_UNUSED, does_not_escape = EAF_NOESCAPE;
#endif
  int flags = gimple_call_arg_flags (call, index);
  return !(flags & is_dropped)
	 && ((flags & does_not_escape)
	     || (gimple_call_flags (call) & (ECF_CONST | ECF_PURE)));
}

/* A number for NAME that no other function's names have, and is above 1.  */

inline uint64_t
id_of_name (tree name)
{
  return (DECL_UID (cfun->decl) + UINT64_C (1)) << 32
	 | SSA_NAME_VERSION (name);
}

/* Whether NAME is the filler that -ftrivial-auto-var-init gives a variable. */

inline bool
is_filler (tree name ATTRIBUTE_UNUSED)
{
#if BUILDING_GCC_MAJOR >= 12
  return flag_auto_var_init > AUTO_INIT_UNINITIALIZED
	 && SSA_NAME_DEF_STMT (name)
	 && gimple_call_internal_p (SSA_NAME_DEF_STMT (name),
				    IFN_DEFERRED_INIT);
#else
  return false;
#endif
}

/* Whether the internal function for OPERATION, given one argument of TYPE, is
   defined at zero; if so, set VALUE.  From GCC 14 it takes a second argument
   for that.  */

inline bool
implicit_value_at_zero (pg_operation operation, tree type,
			int &value ATTRIBUTE_UNUSED)
{
  if (BUILDING_GCC_MAJOR >= 14 || !INTEGRAL_TYPE_P (type))
    return false;
  scalar_int_mode mode ATTRIBUTE_UNUSED = SCALAR_INT_TYPE_MODE (type);
  if (operation == PG_LEADING_ZEROS)
    return CLZ_DEFINED_VALUE_AT_ZERO (mode, value) == 2;
  return CTZ_DEFINED_VALUE_AT_ZERO (mode, value) == 2;
}

/* Set RANGE to what is recorded about the integer NAME.  Return the mask of
   its known bits, and set *BITS to those.  */

#if BUILDING_GCC_MAJOR >= 12
typedef int_range_max integer_range;
#else
typedef value_range integer_range;
#endif

inline wide_int
read_integer_range (tree name, integer_range &range, wide_int *bits)
{
#if BUILDING_GCC_MAJOR >= 12
  get_global_range_query ()->range_of_expr (range, name);
#else
  get_range_info (name, range);
#endif
  *bits = wi::zero (TYPE_PRECISION (TREE_TYPE (name)));
  if (range.undefined_p ())
    return *bits;
#if BUILDING_GCC_MAJOR >= 14
  *bits = range.get_bitmask ().value ();
  return ~range.get_bitmask ().mask ();
#else
  return ~get_nonzero_bits (name);
#endif
}

/* Note in FACTS whether the float NAME is recorded to be a NaN or not.  If it
   has BOUNDS, set those and return true.  Nothing is recorded before GCC 13.
 */

inline bool
read_float_range (tree name ATTRIBUTE_UNUSED, pg_facts *facts ATTRIBUTE_UNUSED,
		  REAL_VALUE_TYPE *bounds ATTRIBUTE_UNUSED)
{
#if BUILDING_GCC_MAJOR >= 13
  frange range;
  get_global_range_query ()->range_of_expr (range, name);
  if (range.undefined_p () || range.varying_p ())
    return false;
  facts->excludes_nan = !range.maybe_isnan ();
  facts->is_nan = range.known_isnan ();
  if (facts->is_nan)
    return false;
  bounds[0] = range.lower_bound ();
  bounds[1] = range.upper_bound ();
#endif
  return BUILDING_GCC_MAJOR >= 13;
}

} // namespace phiguard

#endif
