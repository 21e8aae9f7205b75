/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes anew from a checkpoint's copies what a pass may have freed, and points
   the saved bytes at it.  show.cc then compares it all with those copies, so
   this file is not trusted.

   GCC's own functions cannot make these edges and PHIs, since they would also
   change the function's tables and lists of uses.  */

#include "gcc/checkpoint/checkpoint.h"

namespace phiguard
{

/* Leave BB with no PHIs, and with empty places for so many edges.  */

static void
strip_block (basic_block bb, unsigned n_preds, unsigned n_succs)
{
  bb->il.gimple.phi_nodes = NULL;
  vec_alloc (bb->preds, n_preds);
  vec_alloc (bb->succs, n_succs);
  if (bb->preds)
    bb->preds->quick_grow_cleared (n_preds);
}

/* Make an edge like OLD, and list it in SOURCE and TARGET.  */

static void
remake_edge (const edge_def &old, basic_block source, basic_block target)
{
  edge e = ggc_alloc<edge_def> ();
  /* Its padding is compared too.  */
  memcpy (static_cast<void *> (e), &old, sizeof *e);
  source->succs->quick_push (e);
  EDGE_PRED (target, e->dest_idx) = e;
}

/* Append to BB a PHI like OLD, which ends with its last argument.  */

static void
remake_phi (const gphi *old, basic_block bb)
{
  const size_t head = sizeof (gphi) - sizeof (phi_arg_d);
  void *room
    = ggc_internal_cleared_alloc (head + old->capacity * sizeof (phi_arg_d));
  memcpy (room, old, head + old->nargs * sizeof (phi_arg_d));
  gphi *phi = static_cast<gphi *> (room);
  phi->next = NULL;
  phi->prev = phi;
  gimple_seq_add_stmt_without_update (&bb->il.gimple.phi_nodes, phi);
}

void
checkpoint::remake ()
{
  for (const saved_block &saved : m_blocks)
    if (saved.old)
      strip_block (saved.old, saved.n_preds, saved.n_succs);
  for (const edge_def &e : m_edges)
    remake_edge (e, m_blocks[e.src->index].old, m_blocks[e.dest->index].old);
  for (const saved_block &saved : m_blocks)
    for (unsigned i = saved.first_phi; i < saved.first_phi + saved.n_phis; i++)
      remake_phi (static_cast<gphi *> (m_phis[i].copy), saved.old);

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

  eh_table *&table = *static_cast<eh_table **> (m_eh_table.copy);
  if (!table)
    return;
  table = eh_table::create_ggc (2 * m_landing_pads.length ());
  for (const auto &pad : m_landing_pads)
    table->put (pad.first, pad.second);
}

} // namespace phiguard
