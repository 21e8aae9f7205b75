/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What GCC keeps about a function besides its code: caches of analyses, the
   profile's histograms, and lists of what is free.  The check reads none of
   it.  */

#ifndef PHIGUARD_BOOKKEEPING_H
#define PHIGUARD_BOOKKEEPING_H

#include "gcc/compat/gcc.h"

namespace phiguard
{

template <typename T>
void
restore_table (vec<T, va_gc> **table, const vec<T> &saved)
{
  vec_safe_truncate (*table, 0);
  for (T element : saved)
    vec_safe_push (*table, element);
}

/* Each member works on the current function.  */

class bookkeeping
{
public:
  void save ();

  /* Whether a block has another cached dominator than it had.  */
  bool has_other_dominators () const;

  /* By block, the immediate dominator that was cached, or PG_NONE.  */
  unsigned *old_dominators (pg_arena *arena, unsigned n_blocks) const;

  /* Call these before and after the old code is put back.  */
  static void discard_analyses ();
  void restore () const;

private:
  struct dominator_edge
  {
    basic_block parent, child;
  };

  void save_free_names ();
  void restore_free_names () const;
  void save_histograms ();
  void restore_histograms () const;
  void restore_loops () const;
  void restore_dominators () const;

  /* With siblings in order, since that steers later walks, and so the code
     that results.  */
  auto_vec<dominator_edge> m_dominator_tree;
  dom_state m_dominator_state;
  auto_vec<tree> m_free_names, m_queued_names;
  /* The bytes of the free names, any of which a pass may take for a new one.
   */
  auto_vec<tree_ssa_name> m_free_name_bytes;
  auto_vec<loop_p> m_loops;
  auto_vec<histogram_value_t> m_histograms;
  /* Those of each histogram in turn.  */
  auto_vec<gcov_type> m_counters;
  int m_loop_state, m_debug_marker_count;
  bool m_needs_renaming, m_renames_vops;
};

} // namespace phiguard

#endif
