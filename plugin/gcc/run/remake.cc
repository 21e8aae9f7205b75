/* SPDX-License-Identifier: GPL-3.0-or-later */
/* GCC's own functions cannot make these edges and PHIs, since they would also
   change the function's tables and lists of uses.  */

#include "gcc/run/remake.h"

namespace phiguard
{

void
strip_block (basic_block bb, unsigned n_preds, unsigned n_succs)
{
  bb->il.gimple.phi_nodes = NULL;
  vec_alloc (bb->preds, n_preds);
  vec_alloc (bb->succs, n_succs);
  if (bb->preds)
    bb->preds->quick_grow_cleared (n_preds);
}

void
remake_edge (const edge_def &old, basic_block source, basic_block target)
{
  edge e = ggc_alloc<edge_def> ();
  /* Its padding is compared too.  */
  memcpy (static_cast<void *> (e), &old, sizeof *e);
  source->succs->quick_push (e);
  EDGE_PRED (target, e->dest_idx) = e;
}

void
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

} // namespace phiguard
