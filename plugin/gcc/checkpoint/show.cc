/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Shows a checkpoint in place of the function.  */

#include "gcc/checkpoint/checkpoint.h"

namespace phiguard
{

void
checkpoint::rebuild_edges ()
{
  for (const saved_block &saved : m_blocks)
    if (basic_block old = saved.old)
      {
	vec_alloc (old->preds, saved.n_preds);
	vec_alloc (old->succs, saved.n_succs);
	if (old->preds)
	  old->preds->quick_grow_cleared (saved.n_preds);
      }
  for (const edge_def &saved : m_edges)
    {
      edge e = ggc_alloc<edge_def> ();
      /* Its padding is compared too.  */
      memcpy (static_cast<void *> (e), &saved, sizeof *e);
      m_blocks[e->src->index].old->succs->quick_push (e);
      (*m_blocks[e->dest->index].old->preds)[e->dest_idx] = e;
    }
}

void
checkpoint::rebuild_phis (const saved_block &saved)
{
  gimple_seq phis = NULL;
  for (unsigned i = 0; i < saved.n_phis; i++)
    {
      const extent &bytes = m_phis[saved.first_phi + i];
      const gphi *old = static_cast<gphi *> (bytes.copy);
      size_t spare = (old->capacity - old->nargs) * sizeof (phi_arg_d);
      void *room = ggc_internal_cleared_alloc (bytes.size + spare);
      gphi *phi = static_cast<gphi *> (memcpy (room, old, bytes.size));
      phi->next = NULL;
      phi->prev = phi;
      gimple_seq_add_stmt_without_update (&phis, phi);
    }
  saved.old->il.gimple.phi_nodes = phis;
}

void
checkpoint::rebuild_name_info ()
{
  for (saved_name &saved : m_names)
    {
      extent &info = saved.info;
      if (!info.address
	  || same_info (saved, static_cast<tree> (saved.own.address)))
	continue;
      info.address
	= memcpy (ggc_internal_alloc (info.size), info.copy, info.size);
      static_cast<tree_ssa_name *> (saved.own.copy)->info.ptr_info
	= static_cast<ptr_info_def *> (info.address);
    }
}

void
checkpoint::rebuild_landing_pads ()
{
  typedef hash_map<gimple *, int> eh_table;
  eh_table *&table = *static_cast<eh_table **> (m_eh_table.copy);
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
    memcpy (saved.address, saved.copy, saved.size);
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
