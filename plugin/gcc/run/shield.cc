/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A shield changes the flags of a conditional's edges, or puts a statement
   after it, while the pass runs.  */

#include "gcc/run/shield.h"

#include "gcc/run/compat.h"
#include "gcc/run/crash.h"
#include "gcc/run/scopes.h"

/* From tree-ssa-sccvn.h, which needs headers that are not installed.  */
extern void free_rpo_vn ();

namespace phiguard
{

static void
raise_shield (pg_shield shield, basic_block bb)
{
  /* Prefer an edge that no PHI has an argument for, since adding one there
     would mark its name as abnormal.  */
  if (shield == PG_ABNORMAL_EDGE_SHIELD)
    EDGE_SUCC (bb, !single_pred_p (EDGE_SUCC (bb, 0)->dest))->flags
      |= EDGE_ABNORMAL;
  else if (shield == PG_TRAILING_NOP_SHIELD)
    {
      gimple_stmt_iterator last = gsi_last_bb (bb);
      gsi_insert_after (&last, gimple_build_nop (), GSI_SAME_STMT);
    }
  else
    for (unsigned i = 0; i < EDGE_COUNT (bb->succs); i++)
      EDGE_SUCC (bb, i)->flags &= ~EDGE_FALSE_VALUE;
}

/* BB is null if a faulty pass removed it all the same.  */

static void
lower_shield (pg_shield shield, basic_block bb)
{
  if (!bb)
    return;
  if (shield == PG_TRAILING_NOP_SHIELD)
    {
      gimple_stmt_iterator last = gsi_last_bb (bb);
      if (!gsi_end_p (last) && gimple_nop_p (gsi_stmt (last)))
	gsi_remove (&last, true);
      return;
    }
  for (unsigned i = 0; i < EDGE_COUNT (bb->succs); i++)
    {
      int &flags = EDGE_SUCC (bb, i)->flags;
      if (shield == PG_ABNORMAL_EDGE_SHIELD)
	flags &= ~EDGE_ABNORMAL;
      else if (!(flags & (EDGE_TRUE_VALUE | EDGE_FALLTHRU)))
	flags |= EDGE_FALSE_VALUE;
    }
}

unsigned
run_shielded (const instance &guarded, const bool *is_shielded)
{
  pg_shield shield = guarded.row->shield;
  unsigned n_blocks = last_basic_block_for_fn (cfun);
  if (shield == PG_NO_SHIELD)
    {
      guarded.statements->raise ();
      unsigned todo = guarded.pass->execute (cfun);
      guarded.statements->lower ();
      return todo;
    }
  if (!memchr (is_shielded, true, n_blocks))
    return guarded.pass->execute (cfun);
  for (unsigned b = 0; b < n_blocks; b++)
    if (is_shielded[b])
      raise_shield (shield, BASIC_BLOCK_FOR_FN (cfun, b));
  unsigned todo = guarded.pass->execute (cfun);
  for (unsigned b = 0; b < n_blocks; b++)
    if (is_shielded[b])
      lower_shield (shield, BASIC_BLOCK_FOR_FN (cfun, b));
  return todo;
}

/* Free what pre would have, if its tail merging had not crashed.  */

static void
clean_up_after_tail_merging ()
{
  if (!ENTRY_BLOCK_PTR_FOR_FN (cfun)->aux)
    return;
  free_aux_for_blocks ();
  /* From GCC 17 the value numbers belong to pre's frame, and are lost.  */
#if BUILDING_GCC_MAJOR < 17
  free_rpo_vn ();
#endif
}

/* The copy of a block goes on using the names of its original until the SSA
   form is updated.  If TODO asks for that, do it ahead of the check.  Virtual
   operands that are all to be renamed can wait.  */

static void
name_copies (unsigned todo)
{
  if (!(todo & TODO_update_ssa_any) || !has_copied_names ())
    return;
  /* Delete in the order of GCC's cleanup, which orders the edges that stay. */
  find_unreachable_blocks ();
  for (int b = NUM_FIXED_BLOCKS; b < last_basic_block_for_fn (cfun); b++)
    if (basic_block bb = BASIC_BLOCK_FOR_FN (cfun, b))
      if (!(bb->flags & BB_REACHABLE))
	delete_basic_block (bb);
  update_ssa (todo & TODO_update_ssa_any);
}

const char *
try_shielded (const instance &guarded, const bool *is_shielded, bool is_loud,
	      unsigned *todo)
{
  silence quiet (!is_loud);
  pass_timer timer (guarded.pass->tv_id);
  const char *crash = with_recovery ([&] {
    *todo = run_shielded (guarded, is_shielded);
    name_copies (*todo | guarded.pass->todo_flags_finish);
  });
  if (crash && guarded.row->is_tail_merging)
    {
      clean_up_after_tail_merging ();
      *todo = TODO_cleanup_cfg;
    }
  return crash;
}

unsigned
todo_after_undo (const instance &guarded, unsigned todo)
{
  /* The rest of pre's work stays.  */
  if (guarded.row->is_tail_merging)
    return todo;
  /* The edges that were split for the pass may be left for its cleanup.  */
  return guarded.row->preparation == PG_SPLIT_EDGES ? todo : 0;
}

} // namespace phiguard
