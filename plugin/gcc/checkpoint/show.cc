/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Shows a checkpoint in place of the function.  */

#include "gcc/checkpoint/checkpoint.h"

#include "gcc/run/remake.h"

namespace phiguard
{

void
checkpoint::rebuild_edges ()
{
  for (const saved_block &saved : m_blocks)
    if (saved.old)
      strip_block (saved.old, saved.n_preds, saved.n_succs);
  for (const edge_def &e : m_edges)
    remake_edge (e, m_blocks[e.src->index].old, m_blocks[e.dest->index].old);
}

/* SAVED is a copy, so that its block does not come to count as touched.  */

void
checkpoint::finish_block (saved_block saved)
{
  for (unsigned i = saved.first_phi; i < saved.first_phi + saved.n_phis; i++)
    remake_phi (static_cast<gphi *> (m_phis[i].copy), saved.old);
  if (!same_edges (saved.old, saved) || !same_phis (saved.old, saved))
    internal_error ("phiguard: could not rebuild a block");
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
    if (saved.old)
      finish_block (saved);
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
