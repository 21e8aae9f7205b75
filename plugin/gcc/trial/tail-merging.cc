/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tail merging is no pass, but a function that pre calls last, and it needs
   pre's value numbers.  Its first change is always to redirect an edge, which
   goes through a hook.  pre itself does that too, but only while it has scalar
   evolutions or has no data attached to blocks.  */

#include "gcc/trial/tail-merging.h"

/* From tree-ssa-sccvn.h, which needs headers that are not installed.  */
extern void free_rpo_vn ();

namespace phiguard
{

static cfg_hooks gcc_hooks;
/* Null once it has been taken.  */
static checkpoint *pending;

static edge
redirect_edge (edge redirected, basic_block target)
{
  if (pending && ENTRY_BLOCK_PTR_FOR_FN (cfun)->aux && !scev_initialized_p ())
    {
      pending->save (cfun);
      pending = NULL;
    }
  return gcc_hooks.redirect_edge_and_branch (redirected, target);
}

tail_merging_watch::tail_merging_watch (checkpoint *saved)
{
  pending = saved;
  gcc_hooks = gimple_cfg_hooks;
  gimple_cfg_hooks.redirect_edge_and_branch = redirect_edge;
}

tail_merging_watch::~tail_merging_watch ()
{
  gimple_cfg_hooks = gcc_hooks;
}

bool
tail_merging_watch::has_saved () const
{
  return !pending;
}

void
tail_merging_watch::clean_up_after_crash ()
{
  if (!ENTRY_BLOCK_PTR_FOR_FN (cfun)->aux)
    return;
  free_aux_for_blocks ();
  free_rpo_vn ();
}

} // namespace phiguard
