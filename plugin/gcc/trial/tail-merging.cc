/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tail merging is no pass, but a function that pre calls last, and it needs
   pre's value numbers.  Its first change is always to redirect an edge, which
   goes through a hook.  pre itself does that too, but only while it has scalar
   evolutions or has no data attached to blocks.  */

#include "gcc/trial/tail-merging.h"

namespace phiguard
{

static edge (*gcc_hook) (edge, basic_block);
/* Null once it has been taken.  */
static checkpoint *pending;

static edge
redirect_edge (edge redirected, basic_block target)
{
  if (pending && ENTRY_BLOCK_PTR_FOR_FN (cfun)->aux && !scev_initialized_p ())
    {
      pending->save ();
      pending = NULL;
    }
  return gcc_hook (redirected, target);
}

void
watch_for_tail_merging (checkpoint *saved)
{
  pending = saved;
  gcc_hook = gimple_cfg_hooks.redirect_edge_and_branch;
  gimple_cfg_hooks.redirect_edge_and_branch = redirect_edge;
}

bool
stop_watching_for_tail_merging ()
{
  gimple_cfg_hooks.redirect_edge_and_branch = gcc_hook;
  return !pending;
}

} // namespace phiguard
