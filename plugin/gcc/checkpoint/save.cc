/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Takes a checkpoint.  This runs before every instance of a guarded pass on
   every function, so it does little but copy.  */

#include "gcc/checkpoint/checkpoint.h"

namespace phiguard
{

inline __attribute__ ((always_inline)) checkpoint::extent
checkpoint::save_in_place (void *address, size_t size)
{
  if (!m_extents.space (1))
    m_extents.reserve (1);
  return *m_extents.quick_push (copy (address, size));
}

void
checkpoint::save_decl (tree decl)
{
  /* A variable is often accessed several times running.  */
  if (m_decls.is_empty () || m_decls.last ().address != decl)
    m_decls.safe_push (copy (decl, sizeof (tree_decl_common)));
}

/* Save the parts of the operand NODE that can be edited in place.  */

inline __attribute__ ((always_inline)) void
checkpoint::save_operand (tree node)
{
  if (node && TREE_CODE (node) != SSA_NAME && TREE_CODE (node) != INTEGER_CST
      && TREE_CODE (node) != FIELD_DECL)
    save_tree (node);
}

void
checkpoint::save_tree (tree node)
{
  if (EXPR_P (node)
      && !(TREE_CODE (node) == ADDR_EXPR && TREE_CONSTANT (node)))
    {
      int length = TREE_OPERAND_LENGTH (node);
      save_in_place (node,
		     offsetof (tree_exp, operands) + length * sizeof (tree));
      for (int i = 0; i < length; i++)
	save_operand (TREE_OPERAND (node, i));
    }
  else if (VAR_P (node) || TREE_CODE (node) == PARM_DECL)
    save_decl (node);
  else if (TREE_CODE (node) == TREE_LIST)
    {
      save_in_place (node, sizeof (tree_list));
      save_operand (TREE_VALUE (node));
    }
  else if (TREE_CODE (node) == CONSTRUCTOR && CONSTRUCTOR_NELTS (node))
    save_in_place (CONSTRUCTOR_ELT (node, 0),
		   CONSTRUCTOR_NELTS (node) * sizeof (constructor_elt));
}

void
checkpoint::save_stmt (gimple *stmt)
{
  unsigned n_ops = gimple_num_ops (stmt), own = m_extents.length ();
  save_in_place (stmt, gimple_size (gimple_code (stmt), n_ops));
  tree *ops = n_ops ? gimple_ops (stmt) : NULL;
  /* The variable of a debug statement is not accessed.  */
  for (unsigned i = gimple_debug_bind_p (stmt); i < n_ops; i++)
    save_operand (ops[i]);
  unsigned uses = m_extents.length ();
  for (use_optype_p use = gimple_use_ops (stmt); use; use = use->next)
    save_in_place (use, sizeof *use);
  m_stmts.safe_push ({ stmt, own, uses, m_extents.length () });

  /* Deleting a block changes the flags of its labels.  */
  if (glabel *label = dyn_cast<glabel *> (stmt))
    save_in_place (gimple_label_label (label), sizeof (tree_decl_common));
}

void
checkpoint::save_block (basic_block bb)
{
  saved_block saved = {};
  saved.old = static_cast<basic_block> (save_in_place (bb, sizeof *bb).copy);
  saved.first_succ = m_edges.length ();
  saved.n_succs = EDGE_COUNT (bb->succs);
  saved.n_preds = EDGE_COUNT (bb->preds);
  for (unsigned i = 0; i < saved.n_succs; i++)
    m_edges.safe_push (*EDGE_SUCC (bb, i));

  saved.first_phi = m_phis.length ();
  for (gimple *phi = phi_nodes (bb); phi; phi = phi->next)
    m_phis.safe_push (
      copy (phi, sizeof (gphi) - sizeof (phi_arg_d)
		   + gimple_phi_num_args (phi) * sizeof (phi_arg_d)));
  saved.n_phis = m_phis.length () - saved.first_phi;

  saved.first_stmt = m_stmts.length ();
  for (gimple *stmt = bb_seq (bb); stmt; stmt = stmt->next)
    save_stmt (stmt);
  saved.n_stmts = m_stmts.length () - saved.first_stmt;
  m_blocks[bb->index] = saved;
}

void
checkpoint::save_names ()
{
  copy_table (&old_names, SSANAMES (cfun));
  m_names.truncate (0);
  m_names.reserve (old_names.length ());
  for (tree name : old_names)
    {
      saved_name saved = {};
      if (name)
	{
	  saved.own = save_in_place (name, sizeof (tree_ssa_name));
	  if (void *info = name->ssa_name.info.ptr_info)
	    saved.info = copy (info, ggc_get_size (info));
	}
      m_names.quick_push (saved);
    }
}

void
checkpoint::save_landing_pads ()
{
  m_eh_table = save_in_place (&cfun->eh->throw_stmt_table, sizeof (void *));
  if (auto *table = get_eh_throw_stmt_table (cfun))
    for (auto entry : *table)
      m_landing_pads.safe_push ({ entry.first, entry.second });
}

void
checkpoint::save ()
{
  /* Fresh pages are slow to come by, so keep a chunk that has room for all. */
  if (m_arena.size != m_empty_arena.size)
    {
      size_t size = 2 * m_arena.size;
      pg_arena_clear (&m_arena);
      pg_arena_extend (&m_arena, size);
      m_empty_arena = m_arena;
    }
  m_arena = m_empty_arena;
  m_is_rebuilt = false;
  m_shown = PG_AFTER;
  m_extents.truncate (0);
  m_blocks.truncate (0);
  m_edges.truncate (0);
  m_phis.truncate (0);
  m_stmts.truncate (0);
  m_decls.truncate (0);
  m_landing_pads.truncate (0);

  m_n_blocks = n_basic_blocks_for_fn (cfun);
  m_n_loops = number_of_loops (cfun);
  copy_table (&old_blocks, basic_block_info_for_fn (cfun));
  old_blocks.truncate (last_basic_block_for_fn (cfun));
  m_blocks.safe_grow_cleared (old_blocks.length ());
  basic_block bb;
  FOR_ALL_BB_FN (bb, cfun)
    save_block (bb);
  save_names ();
  m_escaped = save_in_place (&cfun->gimple_df->escaped, sizeof (pt_solution));
  save_landing_pads ();
  books.save ();
  m_first_loop_extent = m_extents.length ();
  for (unsigned i = 0; i < number_of_loops (cfun); i++)
    if (class loop *loop = get_loop (cfun, i))
      save_in_place (loop, sizeof *loop);
}

} // namespace phiguard
