/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Compares a function with its checkpoint.  What this calls unchanged is never
   checked, so it compares bytes, and passes over only what the inventory
   excuses.  */

#include "gcc/checkpoint/checkpoint.h"

#include "gcc/inventory/inventory.h"

namespace phiguard
{

bool
checkpoint::are_intact (unsigned first, unsigned end)
{
  for (; first < end; first++)
    if (!is_intact (m_extents[first]))
      return false;
  return true;
}

/* Whether SAVED differs in more than its place and its virtual operands.  */

bool
checkpoint::is_edited (const saved_stmt &saved)
{
  const extent &own = m_extents[saved.extent];
  const gimple *old = static_cast<gimple *> (own.copy), *stmt = saved.stmt;
  size_t start
    = gimple_has_mem_ops (old) ? sizeof (gimple_statement_with_memory_ops_base)
      : gimple_has_ops (old)   ? sizeof (gimple_statement_with_ops_base)
			       : sizeof (gimple);
  return !same_header (old, stmt)
	 || memcmp (static_cast<char *> (own.copy) + start,
		    static_cast<char *> (own.address) + start,
		    own.size - start)
	      != 0
	 || !are_intact (saved.extent + 1, saved.uses);
}

/* BB is null if the block is gone.  */

bool
checkpoint::same_stmts (basic_block bb, saved_block &saved)
{
  const gimple *first = saved.n_stmts ? m_stmts[saved.first_stmt].stmt : NULL;
  bool is_intact = bb && bb_seq (bb) == first;
  for (unsigned i = saved.first_stmt;
       is_intact && i < saved.first_stmt + saved.n_stmts; i++)
    is_intact = are_intact (m_stmts[i].extent, m_stmts[i].end);
  if (is_intact)
    return true;

  saved.is_touched = true;
  gimple_stmt_iterator next = bb ? gsi_start_nondebug_bb (bb) : gsi_none ();
  bool are_same = true;
  for (unsigned i = 0; i < saved.n_stmts; i++)
    {
      const saved_stmt &stmt = m_stmts[saved.first_stmt + i];
      const gimple *old = static_cast<gimple *> (m_extents[stmt.extent].copy);
      if (is_gimple_debug (old))
	continue;
      if (is_edited (stmt))
	{
	  edited_stmts.add (stmt.stmt);
	  are_same = false;
	}
      if (gimple_code (old) == GIMPLE_LABEL && bb
	  && gimple_bb (stmt.stmt) != bb)
	unaccounted = "the place of a label";
      are_same = are_same && gsi_stmt (next) == stmt.stmt
		 && gimple_vuse (old) == gimple_vuse (stmt.stmt)
		 && gimple_vdef (old) == gimple_vdef (stmt.stmt);
      if (are_same)
	gsi_next_nondebug (&next);
    }
  return are_same && gsi_end_p (next);
}

bool
checkpoint::same_phis (basic_block bb, saved_block &saved)
{
  gimple *next = phi_nodes (bb);
  for (unsigned i = 0; i < saved.n_phis; i++, next = next->next)
    {
      const extent &bytes = m_phis[saved.first_phi + i];
      if (next == bytes.address && is_intact (bytes))
	continue;
      saved.is_touched = true;
      const gphi *old = static_cast<gphi *> (bytes.copy);
      const gphi *phi = static_cast<gphi *> (next);
      if (!phi || phi->result != old->result || phi->nargs != old->nargs)
	return false;
      for (unsigned arg = 0; arg < old->nargs; arg++)
	if (gimple_phi_arg_def (phi, arg) != (old->args + arg)->def)
	  return false;
    }
  return !next;
}

bool
checkpoint::same_edges (basic_block bb, const saved_block &saved)
{
  if (EDGE_COUNT (bb->succs) != saved.n_succs
      || EDGE_COUNT (bb->preds) != saved.n_preds)
    return false;
  for (unsigned i = 0; i < saved.n_succs; i++)
    {
      const edge_def &old = m_edges[saved.first_succ + i],
		     &now = *EDGE_SUCC (bb, i);
      /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison) */
      if (memcmp (&old, &now, sizeof old) != 0 && !same_edge (old, now))
	return false;
    }
  return true;
}

void
checkpoint::compare_block (unsigned index)
{
  saved_block &saved = m_blocks[index];
  basic_block bb = BASIC_BLOCK_FOR_FN (cfun, index);
  saved.has_changed |= !same_stmts (bb, saved) || bb != old_blocks[index]
		       || !same_phis (bb, saved) || !same_edges (bb, saved);
  if (!bb || bb != old_blocks[index]
      || is_intact ({ bb, saved.old, sizeof *bb }))
    return;
  saved.has_changed |= saved.old->loop_father != bb->loop_father;
  if (!same_block (*saved.old, *bb))
    unaccounted = "the flags of a block";
}

bool
checkpoint::same_info (const saved_name &saved, tree name)
{
  tree_base *old = static_cast<tree_base *> (saved.own.copy);
  /* Some GCCs keep in the static flag whether a range is inverted.  */
  return name->ssa_name.info.ptr_info == saved.info.address
	 && (!saved.info.address
	     || (is_intact (saved.info)
		 && name->base.static_flag == old->static_flag));
}

name_change
checkpoint::compare_name (const saved_name &saved, tree name)
{
  tree old = static_cast<tree> (saved.own.copy);
  if (!name)
    return old ? name_change::other : name_change::none;

  if (old)
    {
      if (SSA_NAME_DEF_STMT (name) != SSA_NAME_DEF_STMT (old))
	redefined_names.safe_push (name);
      if (name != saved.own.address || !same_name (old, name))
	{
	  unaccounted = TREE_TYPE (name) != TREE_TYPE (old)
			  ? "the type of an SSA name"
			  : "the flags of an SSA name";
	  return name_change::other;
	}
      if (same_info (saved, name))
	return name_change::none;
    }
  else if (!is_plain_new_name (name))
    unaccounted = "the flags of an SSA name";
  if (!name->ssa_name.info.ptr_info)
    return name_change::other;
  if (!POINTER_TYPE_P (TREE_TYPE (name)))
    return name_change::new_facts;
  /* Any other set, short of everything, may say more about where it points. */
  const pt_solution &set = SSA_NAME_PTR_INFO (name)->pt;
  const ptr_info_def *old_info = static_cast<ptr_info_def *> (saved.info.copy);
  bool is_old_set = old_info && same_points_to (old_info->pt, set);
  return set.anything || is_old_set ? name_change::new_facts
				    : name_change::new_points_to;
}

bool
checkpoint::same_loops ()
{
  if (number_of_loops (cfun) != m_n_loops)
    unaccounted = "the tree of loops";
  bool are_same = true;
  for (unsigned i = m_first_loop_extent; i < m_extents.length (); i++)
    {
      const extent &saved = m_extents[i];
      if (is_intact (saved))
	continue;
      const class loop *old = static_cast<class loop *> (saved.copy);
      const class loop *now = static_cast<class loop *> (saved.address);
      if (!same_loop (*old, *now))
	unaccounted = "what is recorded about a loop";
      are_same &= old->header == now->header && old->finite_p == now->finite_p
		  && old->any_upper_bound == now->any_upper_bound
		  && (!old->any_upper_bound
		      || old->nb_iterations_upper_bound
			   == now->nb_iterations_upper_bound);
    }
  return are_same;
}

bool
checkpoint::compare ()
{
  if (!edited_stmts.is_empty ())
    edited_stmts.empty ();
  redefined_names.truncate (0);
  unaccounted = NULL;
  is_touched = false;
  bool has_changed = n_basic_blocks_for_fn (cfun) != m_n_blocks;
  for (const auto &pad : m_landing_pads)
    if (lookup_stmt_eh_lp (pad.first) != pad.second && gimple_bb (pad.first))
      {
	edited_stmts.add (pad.first);
	unsigned index = gimple_bb (pad.first)->index;
	if (index < m_blocks.length ())
	  m_blocks[index].has_changed = true;
      }

  for (unsigned i = 0; i < m_blocks.length (); i++)
    {
      if (!old_blocks[i])
	continue;
      compare_block (i);
      has_changed |= m_blocks[i].has_changed;
      is_touched |= m_blocks[i].is_touched;
    }

  /* One by one, so that a crash leaves none of them unset for the undo.  */
  while (m_names.length () < num_ssa_names)
    m_names.safe_push ({});
  for (unsigned version = 1; version < m_names.length (); version++)
    {
      saved_name &saved = m_names[version];
      tree name = version < num_ssa_names ? ssa_name (version) : NULL_TREE;
      /* Most names have not changed in a byte.  */
      if (name && name == saved.own.address && is_intact (saved.own)
	  && (!saved.info.address || is_intact (saved.info)))
	continue;
      saved.change = compare_name (saved, name);
      has_changed |= saved.change != name_change::none;
    }
  for (const extent &saved : m_decls)
    if (!is_intact (saved)
	&& !same_decl (static_cast<tree> (saved.copy),
		       static_cast<tree> (saved.address)))
      unaccounted = "the declaration of a variable";
  if (!is_intact (m_escaped))
    unaccounted = "the set of variables that escape";
  has_changed |= !same_loops ();
  if (has_changed || unaccounted)
    return true;
  is_touched |= !redefined_names.is_empty () || books.has_other_dominators ();
  return false;
}

bool
checkpoint::block_changed (unsigned index) const
{
  return index >= m_blocks.length () || !old_blocks[index]
	 || m_blocks[index].has_changed;
}

bool
checkpoint::block_touched (unsigned index) const
{
  return block_changed (index) || m_blocks[index].is_touched;
}

name_change
checkpoint::change_of_name (unsigned version) const
{
  return version < m_names.length () ? m_names[version].change
				     : name_change::none;
}

} // namespace phiguard
