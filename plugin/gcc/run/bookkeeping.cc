/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Saves and restores the dominator tree, the caches about loops, the
   histograms, and the state of the SSA form.  */

#include "gcc/run/bookkeeping.h"

#include "gcc/run/compat.h"

extern "C"
{
#include "core/advice/account.h"
}

namespace phiguard
{

void
bookkeeping::save_free_names ()
{
  copy_table (&m_free_names, cfun->gimple_df->free_ssanames);
  copy_table (&m_queued_names, cfun->gimple_df->free_ssanames_queue);
  m_free_name_bytes.truncate (0);
  m_free_name_bytes.reserve (m_free_names.length ());
  for (tree name : m_free_names)
    m_free_name_bytes.quick_push (name->ssa_name);
}

void
bookkeeping::restore_free_names () const
{
  restore_table (&cfun->gimple_df->free_ssanames, m_free_names);
  restore_table (&cfun->gimple_df->free_ssanames_queue, m_queued_names);
  for (unsigned i = 0; i < m_free_names.length (); i++)
    m_free_names[i]->ssa_name = m_free_name_bytes[i];
}

void
bookkeeping::save_histograms ()
{
  m_histograms.truncate (0);
  m_counters.truncate (0);
  auto save_chain = [] (void **slot, void *data) {
    bookkeeping *self = static_cast<bookkeeping *> (data);
    for (auto value = static_cast<histogram_value> (*slot); value;
	 value = value->hvalue.next)
      {
	self->m_histograms.safe_push (*value);
	for (unsigned i = 0; i < value->n_counters; i++)
	  self->m_counters.safe_push (value->hvalue.counters[i]);
      }
    return 1;
  };
  if (VALUE_HISTOGRAMS (cfun))
    htab_traverse_noresize (VALUE_HISTOGRAMS (cfun), save_chain, this);
}

void
bookkeeping::restore_histograms () const
{
  free_histograms (cfun);
  const gcov_type *counters = m_counters.end ();
  for (unsigned i = m_histograms.length (); i-- > 0;)
    {
      histogram_value value = XNEW (histogram_value_t);
      *value = m_histograms[i];
      counters -= value->n_counters;
      value->hvalue.counters
	= XDUPVEC (gcov_type, counters, value->n_counters);
      gimple_add_histogram_value (cfun, value->hvalue.stmt, value);
    }
}

void
bookkeeping::save ()
{
  save_free_names ();
  save_histograms ();
  pg_charge_function (cfun->funcdef_no);
  gimple_df *df = cfun->gimple_df;
  m_needs_renaming = df->ssa_renaming_needed;
  m_renames_vops = df->rename_vops;
  copy_table (&m_loops, current_loops->larray);
  m_loop_state = current_loops->state;
  m_debug_marker_count = cfun->debug_marker_count;
  m_dominator_state = dom_info_state (CDI_DOMINATORS);
  m_dominator_tree.truncate (0);
  if (m_dominator_state == DOM_NONE)
    return;
  m_dominator_tree.reserve (n_basic_blocks_for_fn (cfun));
  basic_block bb;
  FOR_ALL_BB_FN (bb, cfun)
    for (basic_block son = first_dom_son (CDI_DOMINATORS, bb); son;
	 son = next_dom_son (CDI_DOMINATORS, son))
      m_dominator_tree.quick_push ({ bb, son });
}

/* The function must still have all its blocks.  */

bool
bookkeeping::has_other_dominators () const
{
  if (!dom_info_available_p (CDI_DOMINATORS))
    return false;
  for (const dominator_edge &old : m_dominator_tree)
    if (get_immediate_dominator (CDI_DOMINATORS, old.child) != old.parent)
      return true;
  return false;
}

unsigned *
bookkeeping::old_dominators (pg_arena *arena, unsigned n_blocks) const
{
  unsigned *dominators = reserve<unsigned> (arena, n_blocks);
  std::fill_n (dominators, n_blocks, PG_NONE);
  for (const dominator_edge &old : m_dominator_tree)
    if (old.child->index >= NUM_FIXED_BLOCKS)
      dominators[old.child->index] = old.parent->index;
  return dominators;
}

/* A pass that crashed also leaves its own analyses behind.  */

void
bookkeeping::discard_analyses ()
{
  if (has_copied_names ())
    delete_update_ssa ();
  if (original_copy_tables_initialized_p ())
    free_original_copy_tables ();
  if (scev_initialized_p ())
    scev_finalize ();
  if (loops_state_satisfies_p (LOOPS_HAVE_RECORDED_EXITS))
    release_recorded_exits (cfun);
  free_dominance_info (CDI_DOMINATORS);
  free_dominance_info (CDI_POST_DOMINATORS);
}

void
bookkeeping::restore_dominators () const
{
  calculate_dominance_info (CDI_DOMINATORS);
  for (const dominator_edge &old : m_dominator_tree)
    set_immediate_dominator (CDI_DOMINATORS, old.child, NULL);
  /* A block becomes the first child of its dominator.  */
  for (unsigned i = m_dominator_tree.length (); i-- > 0;)
    set_immediate_dominator (CDI_DOMINATORS, m_dominator_tree[i].child,
			     m_dominator_tree[i].parent);
  if (m_dominator_state == DOM_OK)
    calculate_dominance_info (CDI_DOMINATORS);
}

/* The old bytes of a loop may point to caches that were freed.  */

void
bookkeeping::restore_loops () const
{
  restore_table (&current_loops->larray, m_loops);
  for (class loop *loop : m_loops)
    if (loop)
      {
	if (loop->bounds || loop->control_ivs)
	  loop->estimate_state = EST_NOT_COMPUTED;
	loop->bounds = NULL;
	loop->control_ivs = NULL;
	loop->exits->next = loop->exits->prev = loop->exits;
      }
  current_loops->state = m_loop_state & ~LOOPS_HAVE_RECORDED_EXITS;
  if (m_loop_state & LOOPS_HAVE_RECORDED_EXITS)
    record_loop_exits ();
}

void
bookkeeping::restore () const
{
  gimple_df *df = cfun->gimple_df;
  restore_free_names ();
  df->ssa_renaming_needed = m_needs_renaming;
  df->rename_vops = m_renames_vops;
  /* Some of the free operands are now in use again.  */
  df->ssa_operands.free_uses = NULL;
  cfun->debug_marker_count = m_debug_marker_count;
  restore_histograms ();

  basic_block bb;
  FOR_ALL_BB_FN (bb, cfun)
    {
      bb->dom[0] = bb->dom[1] = NULL;
      bb->aux = NULL;
    }
  if (m_dominator_state != DOM_NONE)
    restore_dominators ();
  restore_loops ();
}

} // namespace phiguard
