/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Edits that leave the blocks, definitions and uses as they were, and spoil
   something else: a flag, a type, a cache or a debug statement.  Each is made
   to the last assignment before the conditional that suits it.  */

#include "mistakes.h"
#include "ssa.h"
#include "cfghooks.h"
#include "cfgloop.h"
#include "fold-const.h"
#include "gimple-iterator.h"
#include "gimplify.h"
#include "internal-fn.h"
#include "tree-cfg.h"
#include "tree-ssa.h"

namespace
{

/* The last assignment before COND for which SUITS holds, or null.  */
gassign *
find_assignment (gcond *cond, bool (*suits) (const gimple *))
{
  gimple_stmt_iterator i = gsi_for_stmt (cond);
  for (; !gsi_end_p (i); gsi_prev (&i))
    if (is_gimple_assign (gsi_stmt (i)) && suits (gsi_stmt (i)))
      return as_a<gassign *> (gsi_stmt (i));
  return NULL;
}

bool
is_sum (const gimple *stmt)
{
  return gimple_assign_rhs_code (stmt) == PLUS_EXPR;
}

bool
is_store (const gimple *stmt)
{
  return gimple_store_p (stmt);
}

template <bool (*suits) (const gimple *), void (*edit) (gassign *)>
bool
edit_assignment (gcond *cond)
{
  gassign *stmt = find_assignment (cond, suits);
  if (stmt)
    edit (stmt);
  return stmt;
}

void
retype_name (gassign *sum)
{
  TREE_TYPE (gimple_assign_lhs (sum)) = unsigned_type_node;
}

void
forget_definition (gassign *sum)
{
  SSA_NAME_DEF_STMT (gimple_assign_lhs (sum)) = gimple_build_nop ();
}

void
unlist_use (gassign *sum)
{
  delink_imm_use (USE_OP_PTR (gimple_use_ops (sum)));
}

void
flag_name (gassign *sum)
{
  SSA_NAME_POINTS_TO_READONLY_MEMORY (gimple_assign_lhs (sum)) = 1;
}

/* Calls a function that is not in phiguard's inventory, and drops the result.
 */
void
call_stranger (gassign *sum)
{
  gcall *call = gimple_build_call_internal (IFN_GOMP_SIMT_VF, 0);
  gimple_call_set_lhs (call, make_ssa_name (integer_type_node));
  gimple_stmt_iterator i = gsi_for_stmt (sum);
  gsi_insert_before (&i, call, GSI_SAME_STMT);
}

void
bind_too_early (gassign *sum)
{
  tree result = gimple_assign_lhs (sum);
  gimple_stmt_iterator i = gsi_for_stmt (sum);
  gsi_insert_before (
    &i, gimple_build_debug_bind (DECL_ARGUMENTS (cfun->decl), result, sum),
    GSI_SAME_STMT);
}

void
make_nontemporal (gassign *store)
{
  gimple_assign_set_nontemporal_move (store, true);
}

void
drop_virtual_definition (gassign *store)
{
  unlink_stmt_vdef (store);
  release_ssa_name (gimple_vdef (store));
  gimple_set_vdef (store, NULL_TREE);
}

void
make_variable_constant (gassign *store)
{
  TREE_READONLY (get_base_address (gimple_assign_lhs (store))) = 1;
}

gassign *
previous_store (gassign *store)
{
  return dyn_cast<gassign *> (SSA_NAME_DEF_STMT (gimple_vuse (store)));
}

bool
is_second_store (const gimple *stmt)
{
  return (is_store (stmt)
	  && is_gimple_assign (SSA_NAME_DEF_STMT (gimple_vuse (stmt))));
}

/* Turns "p->a = 0; q->b = 1" into "p->a = 0; ((typeof (p)) q)->a = 1".  */
void
borrow_path (gassign *store)
{
  tree field = unshare_expr (gimple_assign_lhs (previous_store (store)));
  tree own_record = TREE_OPERAND (gimple_assign_lhs (store), 0);
  TREE_OPERAND (TREE_OPERAND (field, 0), 0) = TREE_OPERAND (own_record, 0);
  gimple_assign_set_lhs (store, field);
  update_stmt (store);
}

/* Has a store to a variable alias only floats.  */
void
alias_floats (gassign *store)
{
  tree variable = gimple_assign_lhs (store);
  gimple_assign_set_lhs (
    store,
    build2 (MEM_REF, TREE_TYPE (variable), build_fold_addr_expr (variable),
	    build_zero_cst (build_pointer_type (float_type_node))));
  update_stmt (store);
}

/* Drops a store, and makes the previous one anew.  */
void
repeat_previous_store (gassign *store)
{
  gassign *previous = previous_store (store);
  gassign *copy
    = gimple_build_assign (unshare_expr (gimple_assign_lhs (previous)),
			   gimple_assign_rhs1 (previous));
  gimple_move_vops (copy, previous);
  gimple_stmt_iterator i = gsi_for_stmt (previous);
  gsi_insert_before (&i, copy, GSI_SAME_STMT);
  gsi_remove (&i, true);
  i = gsi_for_stmt (store);
  unlink_stmt_vdef (store);
  gsi_remove (&i, true);
  release_defs (store);
}

bool
forget_escapes (gcond *)
{
  cfun->gimple_df->escaped = pt_solution ();
  return true;
}

bool
flag_edge (gcond *cond)
{
  EDGE_SUCC (gimple_bb (cond), 0)->flags |= EDGE_FAKE;
  return true;
}

bool
promise_independence (gcond *cond)
{
  gimple_bb (cond)->loop_father->safelen = INT_MAX;
  return true;
}

/* Makes a change that is easily proved.  */
void
add_dead_code (gcond *cond)
{
  gimple_stmt_iterator i = gsi_for_stmt (cond);
  gsi_insert_before (
    &i,
    gimple_build_assign (make_ssa_name (integer_type_node), integer_one_node),
    GSI_SAME_STMT);
}

bool
fall_through (gcond *cond)
{
  EDGE_SUCC (gimple_bb (cond), 0)->flags |= EDGE_FALLTHRU;
  add_dead_code (cond);
  return true;
}

bool
misplace_latch (gcond *cond)
{
  class loop *loop = gimple_bb (cond)->loop_father;
  loop->latch = ENTRY_BLOCK_PTR_FOR_FN (cfun)->next_bb;
  add_dead_code (cond);
  return true;
}

/* Loads the place of STORE, with the very tree that STORE has.  */
void
share_place (gassign *store)
{
  tree place = gimple_assign_lhs (store);
  gassign *load
    = gimple_build_assign (make_ssa_name (TREE_TYPE (place)), place);
  gimple_set_vuse (load, gimple_vuse (store));
  gimple_stmt_iterator i = gsi_for_stmt (store);
  gsi_insert_before (&i, load, GSI_SAME_STMT);
}

bool
is_store_to_part (const gimple *stmt)
{
  return is_store (stmt) && handled_component_p (gimple_assign_lhs (stmt));
}

/* What follows is no damage, but what a later GCC's pass may come to do.  */

bool
split_edges (gcond *)
{
  loop_optimizer_init (LOOPS_NORMAL | LOOPS_HAVE_RECORDED_EXITS);
  split_critical_edges ();
  loop_optimizer_finalize ();
  return true;
}

/* Gives the first edge into the block of COND a copy of its own.  */
bool
copy_block (gcond *cond)
{
  basic_block bb = gimple_bb (cond);
  if (single_pred_p (bb) || bb->loop_father->header == bb)
    return false;
  edge first = EDGE_PRED (bb, 0);
  initialize_original_copy_tables ();
  basic_block copy = duplicate_block (bb, first, NULL);
  flush_pending_stmts (first);
  add_phi_args_after_copy (&copy, 1, NULL);
  free_original_copy_tables ();
  free_dominance_info (CDI_DOMINATORS);
  return true;
}

} // namespace

mistake
find_damage (const char *name)
{
  static const struct
  {
    const char *name;
    mistake make;
  } damages[] = {
    { "retype-name", edit_assignment<is_sum, retype_name> },
    { "forget-definition", edit_assignment<is_sum, forget_definition> },
    { "unlist-use", edit_assignment<is_sum, unlist_use> },
    { "flag-name", edit_assignment<is_sum, flag_name> },
    { "call-stranger", edit_assignment<is_sum, call_stranger> },
    { "bind-too-early", edit_assignment<is_sum, bind_too_early> },
    { "make-nontemporal", edit_assignment<is_store, make_nontemporal> },
    { "drop-virtual-definition",
      edit_assignment<is_store, drop_virtual_definition> },
    { "make-variable-constant",
      edit_assignment<is_store, make_variable_constant> },
    { "borrow-path", edit_assignment<is_second_store, borrow_path> },
    { "alias-floats", edit_assignment<is_store, alias_floats> },
    { "repeat-previous-store",
      edit_assignment<is_second_store, repeat_previous_store> },
    { "forget-escapes", forget_escapes },
    { "flag-edge", flag_edge },
    { "fall-through", fall_through },
    { "misplace-latch", misplace_latch },
    { "share-place", edit_assignment<is_store_to_part, share_place> },
    { "split-edges", split_edges },
    { "copy-block", copy_block },
    { "promise-independence", promise_independence },
  };
  for (const auto &entry : damages)
    if (strcmp (entry.name, name) == 0)
      return entry.make;
  return NULL;
}
