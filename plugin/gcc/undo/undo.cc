/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Copies a checkpoint back for good, and mends the tables of blocks, labels
   and SSA names, and the immediate-use lists.  The function is then compared
   with the checkpoint once more, so a mistake here cannot keep any of the run.
 */

#include "gcc/checkpoint/checkpoint.h"

#include "gcc/run/scopes.h"

namespace phiguard
{

static void
detach_new_code (const checkpoint &saved)
{
  saved.books.discard_analyses ();
  const vec<tree> &old_names = saved.old_names;
  for (unsigned i = 1; i < num_ssa_names; i++)
    {
      tree name = ssa_name (i);
      if (name && SSA_NAME_IS_DEFAULT_DEF (name) && SSA_NAME_VAR (name)
	  && (i >= old_names.length () || !old_names[i]))
	set_ssa_default_def (cfun, SSA_NAME_VAR (name), NULL_TREE);
    }
}

/* Give each PHI the place in the immediate-use lists of the one that it is a
   copy of.  */

static void
relink_phis ()
{
  auto_vec<gphi *> phis;
  basic_block bb;
  FOR_EACH_BB_FN (bb, cfun)
    for (gimple *phi = phi_nodes (bb); phi; phi = phi->next)
      phis.safe_push (as_a<gphi *> (phi));

  /* The use operand of a copy still points to the argument of its original. */
  hash_map<use_operand_p, use_operand_p> moved;
  for (gphi *phi : phis)
    for (unsigned arg = 0; arg < phi->nargs; arg++)
      {
	use_operand_p use = gimple_phi_arg_imm_use_ptr (phi, arg);
	char *original
	  = reinterpret_cast<char *> (use->use) - offsetof (phi_arg_d, def);
	if (use->prev)
	  moved.put (&reinterpret_cast<phi_arg_d *> (original)->imm_use, use);
      }

  for (gphi *phi : phis)
    for (unsigned arg = 0; arg < phi->nargs; arg++)
      {
	use_operand_p use = gimple_phi_arg_imm_use_ptr (phi, arg);
	use->use = gimple_phi_arg_def_ptr (phi, arg);
	use->loc.stmt = phi;
	if (!use->prev)
	  continue;
	if (use_operand_p *previous = moved.get (use->prev))
	  use->prev = *previous;
	if (use_operand_p *next = moved.get (use->next))
	  use->next = *next;
      }

  /* A new PHI may lie where an old one did, so the links of the others can
     change only now that all are translated.  */
  for (gphi *phi : phis)
    {
      if (TREE_CODE (gimple_phi_result (phi)) == SSA_NAME)
	SSA_NAME_DEF_STMT (gimple_phi_result (phi)) = phi;
      for (unsigned arg = 0; arg < phi->nargs; arg++)
	{
	  use_operand_p use = gimple_phi_arg_imm_use_ptr (phi, arg);
	  if (use->prev)
	    use->prev->next = use->next->prev = use;
	}
    }
}

static void
attach_blocks (const vec<basic_block> &blocks)
{
  for (int i = 0; i < last_basic_block_for_fn (cfun); i++)
    SET_BASIC_BLOCK_FOR_FN (cfun, i, NULL);
  /* The collector would follow a label of the pass's to a block whose edges
     are freed.  */
  for (unsigned i = 0; i < vec_safe_length (label_to_block_map_for_fn (cfun));
       i++)
    (*label_to_block_map_for_fn (cfun))[i] = NULL;
  last_basic_block_for_fn (cfun) = blocks.length ();
  n_basic_blocks_for_fn (cfun) = n_edges_for_fn (cfun) = 0;
  for (basic_block bb : blocks)
    {
      if (!bb)
	continue;
      SET_BASIC_BLOCK_FOR_FN (cfun, bb->index, bb);
      n_basic_blocks_for_fn (cfun)++;
      n_edges_for_fn (cfun) += EDGE_COUNT (bb->succs);
      /* This enters a label in the map from labels to blocks.  */
      for (gimple *stmt = bb_seq (bb); stmt; stmt = stmt->next)
	if (gimple_code (stmt) == GIMPLE_LABEL)
	  gimple_set_bb (stmt, bb);
    }
}

void
checkpoint::restore ()
{
  silence quiet (true);
  show (PG_AFTER);
  detach_new_code (*this);

  rebuild ();
  put_back (m_extents);
  put_back (m_decls);
  for (saved_block &saved : m_blocks)
    saved.has_changed = false;

  attach_blocks (old_blocks);
  restore_table (&SSANAMES (cfun), old_names);
  relink_phis ();
  books.restore ();
}

} // namespace phiguard
