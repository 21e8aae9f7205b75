/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Shows a checkpoint in place of the function.  */

#include "gcc/checkpoint/checkpoint.h"

namespace phiguard
{

void
checkpoint::rebuild_edges ()
{
  for (unsigned i = 0; i < m_blocks.length (); i++)
    if (old_blocks[i])
      {
	basic_block old
	  = bytes_of<basic_block_def> (m_extents[m_blocks[i].extent]);
	vec_alloc (old->preds, m_blocks[i].n_preds);
	vec_alloc (old->succs, m_blocks[i].n_succs);
	if (old->preds)
	  old->preds->quick_grow_cleared (m_blocks[i].n_preds);
      }
  for (unsigned i = 0; i < m_blocks.length (); i++)
    for (unsigned s = 0; s < m_blocks[i].n_succs; s++)
      {
	edge e = ggc_alloc<edge_def> ();
	/* Its padding is compared too.  */
	memcpy (static_cast<void *> (e), &m_edges[m_blocks[i].first_succ + s],
		sizeof *e);
	const extent &source = m_extents[m_blocks[i].extent];
	const extent &target = m_extents[m_blocks[e->dest->index].extent];
	bytes_of<basic_block_def> (source)->succs->quick_push (e);
	(*bytes_of<basic_block_def> (target)->preds)[e->dest_idx] = e;
      }
}

void
checkpoint::rebuild_phis (const saved_block &saved)
{
  gimple_seq phis = NULL;
  for (unsigned i = 0; i < saved.n_phis; i++)
    {
      const extent &old = m_phis[saved.first_phi + i];
      size_t spare
	= bytes_of<gphi> (old)->capacity - bytes_of<gphi> (old)->nargs;
      gphi *phi = static_cast<gphi *> (
	ggc_internal_cleared_alloc (old.size + spare * sizeof (phi_arg_d)));
      memcpy (static_cast<void *> (phi), bytes_of<gphi> (old), old.size);
      phi->next = NULL;
      phi->prev = phi;
      gimple_seq_add_stmt_without_update (&phis, phi);
    }
  bytes_of<basic_block_def> (m_extents[saved.extent])->il.gimple.phi_nodes
    = phis;
}

void
checkpoint::rebuild_name_info ()
{
  for (unsigned i = 1; i < old_names.length (); i++)
    {
      saved_name &saved = m_names[i];
      if (!saved.info.address || same_info (saved, old_names[i]))
	continue;
      saved.info.address = ggc_internal_alloc (saved.info.size);
      memcpy (saved.info.address, bytes_of<char> (saved.info),
	      saved.info.size);
      bytes_of<tree_ssa_name> (m_extents[saved.extent])->info.ptr_info
	= static_cast<ptr_info_def *> (saved.info.address);
    }
}

void
checkpoint::rebuild_landing_pads ()
{
  typedef hash_map<gimple *, int> eh_table;
  eh_table *&table = *bytes_of<eh_table *> (m_extents[m_eh_table_extent]);
  if (!table)
    return;
  table = eh_table::create_ggc (2 * m_landing_pads.length ());
  for (const auto &pad : m_landing_pads)
    table->put (pad.first, pad.second);
}

/* Make anew what the pass may have freed, point the saved bytes at it, and
   keep the new bytes of each extent that differs.  It can be restarted.  */

void
checkpoint::rebuild ()
{
  if (m_is_rebuilt)
    return;
  rebuild_edges ();
  for (const saved_block &saved : m_blocks)
    if (saved.n_phis)
      rebuild_phis (saved);
  rebuild_name_info ();
  rebuild_landing_pads ();

  m_differences[PG_BEFORE].truncate (0);
  m_differences[PG_AFTER].truncate (0);
  for (const extent &saved : m_extents)
    if (!is_intact (saved))
      {
	m_differences[PG_BEFORE].safe_push (saved);
	m_differences[PG_AFTER].safe_push (copy (saved.address, saved.size));
      }
  m_is_rebuilt = true;
}

void
checkpoint::put_back (const vec<extent> &extents)
{
  for (const extent &saved : extents)
    memcpy (saved.address, bytes_of<char> (saved), saved.size);
}

void
checkpoint::show (pg_side side)
{
  if (side == m_shown)
    return;
  rebuild ();
  m_shown = side;
  put_back (m_differences[side]);
}

} // namespace phiguard
