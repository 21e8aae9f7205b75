/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The edits that the sabotage plugin can make to a conditional.  Most are
   wrong; the few that are valid look much like a wrong one.  */

#include "mistakes.h"
#include "ssa.h"
#include "gimple-iterator.h"
#include "gimplify.h"
#include "fold-const.h"
#include "tree-cfg.h"
#include "tree-into-ssa.h"

namespace
{

struct diamond
{
  basic_block join;
  /* The edges from the true and the false arm to the join.  */
  edge exits[2];
};

/* Fills in *D if COND heads a diamond.  */
bool
match_diamond (gcond *cond, diamond *d)
{
  edge entries[2];
  extract_true_false_edges_from_block (gimple_bb (cond), &entries[0],
				       &entries[1]);
  for (int side = 0; side < 2; side++)
    {
      if (!single_succ_p (entries[side]->dest))
	return false;
      d->exits[side] = single_succ_edge (entries[side]->dest);
    }
  d->join = d->exits[0]->dest;
  return d->join == d->exits[1]->dest;
}

/* A PHI in a diamond's join, one of whose arguments is defined in its arm.  */
struct arm_value
{
  gphi *phi;
  tree name;
  edge other_exit;
};

/* Fills in *FOUND if the diamond of COND has such a PHI, for memory if
   IS_VIRTUAL and for a register otherwise.  */
bool
match_arm_value (gcond *cond, bool is_virtual, arm_value *found)
{
  diamond d;
  if (!match_diamond (cond, &d))
    return false;
  for (gphi_iterator i = gsi_start_phis (d.join); !gsi_end_p (i);
       gsi_next (&i))
    for (int side = 0; side < 2; side++)
      {
	tree name = PHI_ARG_DEF_FROM_EDGE (i.phi (), d.exits[side]);
	if (TREE_CODE (name) == SSA_NAME
	    && virtual_operand_p (name) == is_virtual
	    && gimple_bb (SSA_NAME_DEF_STMT (name)) == d.exits[side]->src)
	  {
	    *found = { i.phi (), name, d.exits[1 - side] };
	    return true;
	  }
      }
  return false;
}

/* Appends to PHIS those of BB that are not virtual.  */
void
collect_phis (basic_block bb, vec<gphi *> *phis)
{
  for (gphi_iterator i = gsi_start_phis (bb); !gsi_end_p (i); gsi_next (&i))
    if (!virtual_operand_p (gimple_phi_result (i.phi ())))
      phis->safe_push (i.phi ());
}

void
set_argument (gphi *phi, edge e, tree value)
{
  SET_USE (PHI_ARG_DEF_PTR_FROM_EDGE (phi, e), value);
}

/* Unlike replace_uses_by, this folds nothing.  */
void
replace_uses (tree name, tree value)
{
  imm_use_iterator iterator;
  gimple *user;
  use_operand_p use;
  FOR_EACH_IMM_USE_STMT (user, iterator, name)
  FOR_EACH_IMM_USE_ON_STMT (use, iterator)
  SET_USE (use, value);
}

/* The two mistakes of PR106534.  */

/* Resolves "a != b ? a : b" to "a" on a diamond.  */
bool
resolve_phi (gcond *cond)
{
  diamond d;
  tree_code code = gimple_cond_code (cond);
  if ((code != EQ_EXPR && code != NE_EXPR) || !match_diamond (cond, &d))
    return false;

  tree left = gimple_cond_lhs (cond), right = gimple_cond_rhs (cond);
  edge if_equal = d.exits[code == NE_EXPR];
  edge if_unequal = d.exits[code == EQ_EXPR];
  auto_vec<gphi *> phis;
  collect_phis (d.join, &phis);
  for (unsigned i = 0; i < phis.length (); i++)
    {
      tree kept = PHI_ARG_DEF_FROM_EDGE (phis[i], if_unequal);
      tree lost = PHI_ARG_DEF_FROM_EDGE (phis[i], if_equal);
      if ((kept == left && lost == right) || (kept == right && lost == left))
	{
	  set_argument (phis[i], if_equal, kept);
	  return true;
	}
    }
  return false;
}

/* Moves a store that ends one arm to the join; the other arm reloads the old
   contents for it.  */
bool
eliminate_store (gcond *cond)
{
  diamond d;
  if (!match_diamond (cond, &d) || EDGE_COUNT (d.join->preds) != 2)
    return false;

  for (int side = 0; side < 2; side++)
    {
      edge with_store = d.exits[side], without = d.exits[1 - side];
      gimple_stmt_iterator last = gsi_last_nondebug_bb (with_store->src);
      if (gsi_end_p (last) || !gimple_assign_single_p (gsi_stmt (last))
	  || !gimple_store_p (gsi_stmt (last)))
	continue;

      gimple *store = gsi_stmt (last);
      tree place = gimple_assign_lhs (store);
      tree old_value = make_ssa_name (TREE_TYPE (place));
      gimple_stmt_iterator end = gsi_last_bb (without->src);
      gsi_insert_after (&end,
			gimple_build_assign (old_value, unshare_expr (place)),
			GSI_NEW_STMT);

      tree value = make_ssa_name (TREE_TYPE (place));
      gphi *phi = create_phi_node (value, d.join);
      add_phi_arg (phi, gimple_assign_rhs1 (store), with_store,
		   UNKNOWN_LOCATION);
      add_phi_arg (phi, old_value, without, UNKNOWN_LOCATION);
      gimple_stmt_iterator start = gsi_after_labels (d.join);
      gsi_insert_before (&start,
			 gimple_build_assign (unshare_expr (place), value),
			 GSI_NEW_STMT);

      unlink_stmt_vdef (store);
      gsi_remove (&last, true);
      release_defs (store);
      mark_virtual_operands_for_renaming (cfun);
      return true;
    }
  return false;
}

/* Broken SSA form.  */

bool
use_on_other_edge (gcond *cond, bool is_virtual)
{
  arm_value found;
  if (!match_arm_value (cond, is_virtual, &found))
    return false;
  set_argument (found.phi, found.other_exit, found.name);
  return true;
}

bool
use_value_on_other_edge (gcond *cond)
{
  return use_on_other_edge (cond, false);
}

bool
use_memory_on_other_edge (gcond *cond)
{
  return use_on_other_edge (cond, true);
}

/* Lets the users of a PHI read one arm's value directly.  */
bool
use_in_join (gcond *cond)
{
  arm_value found;
  if (!match_arm_value (cond, false, &found)
      || has_zero_uses (gimple_phi_result (found.phi)))
    return false;
  replace_uses (gimple_phi_result (found.phi), found.name);
  return true;
}

/* Moves the definition of an arm's value above that of its operand.  */
bool
use_before_definition (gcond *cond)
{
  arm_value found;
  if (!match_arm_value (cond, false, &found))
    return false;
  gimple *user = SSA_NAME_DEF_STMT (found.name);
  tree operand = SINGLE_SSA_TREE_OPERAND (user, SSA_OP_USE);
  if (!operand || gimple_bb (SSA_NAME_DEF_STMT (operand)) != gimple_bb (user))
    return false;
  gimple_stmt_iterator from = gsi_for_stmt (user);
  gimple_stmt_iterator to = gsi_after_labels (gimple_bb (user));
  if (gsi_stmt (to) == user)
    return false;
  gsi_move_before (&from, &to);
  return true;
}

/* Removes the definition of an arm's value, which the PHI still uses.  */
bool
release_name (gcond *cond)
{
  arm_value found;
  if (!match_arm_value (cond, false, &found))
    return false;
  gimple_stmt_iterator definition
    = gsi_for_stmt (SSA_NAME_DEF_STMT (found.name));
  gsi_remove (&definition, true);
  release_ssa_name (found.name);
  return true;
}

bool
drop_argument (gcond *cond)
{
  arm_value found;
  if (!match_arm_value (cond, false, &found))
    return false;
  unsigned last = gimple_phi_num_args (found.phi) - 1;
  delink_imm_use (gimple_phi_arg_imm_use_ptr (found.phi, last));
  found.phi->nargs = last;
  return true;
}

/* Leaves the code alone, but records the true arm as the join's dominator.  */
bool
leave_stale_dominators (gcond *cond)
{
  diamond d;
  if (!match_diamond (cond, &d))
    return false;
  /* Not calculate_dominance_info alone: with checking, it verifies the tree
     that an earlier call has spoilt.  */
  if (!dom_info_available_p (CDI_DOMINATORS))
    calculate_dominance_info (CDI_DOMINATORS);
  set_immediate_dominator (CDI_DOMINATORS, d.join, d.exits[0]->src);
  return true;
}

/* Valid edits and their broken twins.  */

void
swap_arguments_of (gphi *phi, const diamond &d)
{
  tree first = PHI_ARG_DEF_FROM_EDGE (phi, d.exits[0]);
  set_argument (phi, d.exits[0], PHI_ARG_DEF_FROM_EDGE (phi, d.exits[1]));
  set_argument (phi, d.exits[1], first);
}

/* Exchanges the places of the arms among the join's predecessors, so that
   each PHI argument now stands for the other arm.  */
bool
permute_edges_only (gcond *cond)
{
  diamond d;
  if (!match_diamond (cond, &d))
    return false;
  std::swap (EDGE_PRED (d.join, d.exits[0]->dest_idx),
	     EDGE_PRED (d.join, d.exits[1]->dest_idx));
  std::swap (d.exits[0]->dest_idx, d.exits[1]->dest_idx);
  return true;
}

/* Valid: the arguments move with their edges.  */
bool
permute_edges (gcond *cond)
{
  diamond d;
  if (!match_diamond (cond, &d))
    return false;
  permute_edges_only (cond);
  for (gphi_iterator i = gsi_start_phis (d.join); !gsi_end_p (i);
       gsi_next (&i))
    swap_arguments_of (i.phi (), d);
  return true;
}

/* Replaces the join's second PHI by its first, if they have the same two
   arguments: on the same edges, or, if CROSSED, on opposite ones.  */
bool
merge_phis (gcond *cond, bool crossed)
{
  diamond d;
  auto_vec<gphi *> phis;
  if (!match_diamond (cond, &d) || EDGE_COUNT (d.join->preds) != 2)
    return false;
  collect_phis (d.join, &phis);
  if (phis.length () < 2)
    return false;
  for (int side = 0; side < 2; side++)
    if (PHI_ARG_DEF_FROM_EDGE (phis[0], d.exits[side])
	!= PHI_ARG_DEF_FROM_EDGE (phis[1], d.exits[crossed ? 1 - side : side]))
      return false;

  replace_uses (gimple_phi_result (phis[1]), gimple_phi_result (phis[0]));
  gimple_stmt_iterator merged = gsi_for_stmt (phis[1]);
  remove_phi_node (&merged, true);
  return true;
}

/* Valid.  */
bool
merge_duplicate_phis (gcond *cond)
{
  return merge_phis (cond, false);
}

bool
merge_crossed_phis (gcond *cond)
{
  return merge_phis (cond, true);
}

/* If the block of COND has two PHIs that exchange their values round a loop,
   stores them in PAIR and returns the back edge.  */
edge
match_swapping_phis (gcond *cond, gphi *pair[2])
{
  auto_vec<gphi *> phis;
  collect_phis (gimple_bb (cond), &phis);
  if (phis.length () < 2)
    return NULL;
  pair[0] = phis[0];
  pair[1] = phis[1];

  edge e;
  edge_iterator iterator;
  FOR_EACH_EDGE (e, iterator, gimple_bb (cond)->preds)
    if (PHI_ARG_DEF_FROM_EDGE (pair[0], e) == gimple_phi_result (pair[1])
	&& PHI_ARG_DEF_FROM_EDGE (pair[1], e) == gimple_phi_result (pair[0]))
      return e;
  return NULL;
}

/* Valid: the PHIs of a block act at once, so their order means nothing.  */
bool
reorder_phis (gcond *cond)
{
  gphi *pair[2];
  if (!match_swapping_phis (cond, pair))
    return false;
  gimple_stmt_iterator second = gsi_for_stmt (pair[1]);
  gsi_remove (&second, false);
  gimple_stmt_iterator first = gsi_for_stmt (pair[0]);
  gsi_insert_before_without_update (&first, pair[1], GSI_SAME_STMT);
  return true;
}

/* Lets the second PHI see the first one's new value, which is its own old
   one, as if they ran in turn.  */
bool
serialize_phis (gcond *cond)
{
  gphi *pair[2];
  edge back = match_swapping_phis (cond, pair);
  if (!back)
    return false;
  set_argument (pair[1], back, gimple_phi_result (pair[1]));
  return true;
}

/* Valid: exchanges the operands of the statement that gives an arm's value. */
bool
commute_operands (gcond *cond)
{
  arm_value found;
  if (!match_arm_value (cond, false, &found))
    return false;
  gassign *stmt = dyn_cast<gassign *> (SSA_NAME_DEF_STMT (found.name));
  if (!stmt || !commutative_tree_code (gimple_assign_rhs_code (stmt)))
    return false;
  swap_ssa_operands (stmt, gimple_assign_rhs1_ptr (stmt),
		     gimple_assign_rhs2_ptr (stmt));
  return true;
}

/* Leaves valid SSA form if neither argument is defined in an arm.  */
bool
swap_arguments (gcond *cond)
{
  diamond d;
  auto_vec<gphi *> phis;
  if (!match_diamond (cond, &d))
    return false;
  collect_phis (d.join, &phis);
  if (phis.is_empty ())
    return false;
  swap_arguments_of (phis[0], d);
  return true;
}

/* Crashes, each with an edit half done.  */

bool
fail_assertion (gcond *cond)
{
  if (release_name (cond))
    fancy_abort (__FILE__, __LINE__, __func__);
  return false;
}

bool
segfault (gcond *cond)
{
  if (release_name (cond))
    raise (SIGSEGV);
  return false;
}

} // namespace

mistake
find_mistake (const char *name)
{
  static const struct
  {
    const char *name;
    mistake make;
  } mistakes[] = {
    { "resolve-phi", resolve_phi },
    { "eliminate-store", eliminate_store },
    { "use-value-on-other-edge", use_value_on_other_edge },
    { "use-memory-on-other-edge", use_memory_on_other_edge },
    { "use-in-join", use_in_join },
    { "use-before-definition", use_before_definition },
    { "release-name", release_name },
    { "drop-argument", drop_argument },
    { "leave-stale-dominators", leave_stale_dominators },
    { "permute-edges", permute_edges },
    { "permute-edges-only", permute_edges_only },
    { "merge-duplicate-phis", merge_duplicate_phis },
    { "merge-crossed-phis", merge_crossed_phis },
    { "reorder-phis", reorder_phis },
    { "serialize-phis", serialize_phis },
    { "commute-operands", commute_operands },
    { "swap-arguments", swap_arguments },
    { "fail-assertion", fail_assertion },
    { "segfault", segfault },
  };
  for (const auto &entry : mistakes)
    if (strcmp (entry.name, name) == 0)
      return entry.make;
  return find_damage (name);
}
