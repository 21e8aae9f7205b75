/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A plugin that makes one wrong edit, of several statements at once, in place
   of forwprop.  -fplugin-arg-scripted-edit=NAME picks it, or gives a script.
   Each edit expects the function "victim" of the tests that name it.  */

#include "replace-pass.h"
#include "tree.h"
#include "fold-const.h"
#include "gimple.h"
#include "ssa.h"
#include "gimple-iterator.h"
#include "gimplify.h"
#include "tree-cfg.h"

int plugin_is_GPL_compatible;

namespace
{

/* The first statement to meet IS_WANTED after SKIPPED others that do.  */
template <typename Test>
gimple *
find (Test is_wanted, unsigned skipped)
{
  basic_block bb;
  FOR_EACH_BB_FN (bb, cfun)
    for (gimple *stmt = bb_seq (bb); stmt; stmt = stmt->next)
      if (is_wanted (stmt) && !skipped--)
	return stmt;
  gcc_unreachable ();
}

gimple *
find_store (unsigned skipped = 0)
{
  return find (
    [] (gimple *stmt) {
      return gimple_store_p (stmt) && !gimple_clobber_p (stmt);
    },
    skipped);
}

gimple *
find_load ()
{
  return find (gimple_assign_load_p, 0);
}

gimple *
find_branch ()
{
  return find ([] (gimple *stmt) { return is_a<gcond *> (stmt); }, 0);
}

gimple *
find_operation (tree_code code, unsigned skipped = 0)
{
  return find (
    [=] (gimple *stmt) {
      return is_gimple_assign (stmt) && gimple_assign_rhs_code (stmt) == code;
    },
    skipped);
}

void
drop (gimple *stmt)
{
  gimple_stmt_iterator at = gsi_for_stmt (stmt);
  unlink_stmt_vdef (stmt);
  gsi_remove (&at, true);
  release_defs (stmt);
}

void
move_before (gimple *stmt, gimple *next)
{
  gimple_stmt_iterator from = gsi_for_stmt (stmt), to = gsi_for_stmt (next);
  gsi_move_before (&from, &to);
}

void
set_operand (gimple *stmt, unsigned index, tree operand)
{
  if (index)
    gimple_set_op (stmt, index, operand);
  else
    gimple_assign_set_lhs (stmt, operand);
  update_stmt (stmt);
}

/* A copy of the MEM_REF that is operand INDEX of STMT takes its place.  */
void
change_reference (gimple *stmt, unsigned index, tree type, tree pointer)
{
  tree old = gimple_ops (stmt)[index];
  set_operand (stmt, index,
	       build2 (MEM_REF, type ? type : TREE_TYPE (old),
		       pointer ? pointer : TREE_OPERAND (old, 0),
		       TREE_OPERAND (old, 1)));
}

void
load_before_dead_store ()
{
  gimple *store = find_store (), *load = find_load ();
  tree early = make_ssa_name (integer_type_node);
  gimple *hoisted = gimple_build_assign (early, gimple_assign_rhs1 (load));
  gimple_set_vuse (hoisted, gimple_vuse (store));
  gimple_stmt_iterator at = gsi_for_stmt (find_branch ());
  gsi_insert_before (&at, hoisted, GSI_SAME_STMT);
  set_operand (find_operation (PLUS_EXPR), 1, early);
  drop (load);
  drop (store);
}

void
live_store_dropped ()
{
  gimple *load = find_load ();
  gimple *again = gimple_build_assign (gimple_assign_lhs (load),
				       gimple_assign_rhs1 (load));
  gimple_set_vuse (again, gimple_vuse (load));
  gimple_stmt_iterator at = gsi_for_stmt (load);
  gsi_replace (&at, again, false);
  drop (find_store ());
  move_before (find_operation (MULT_EXPR), find_operation (PLUS_EXPR));
}

void
copy_overlaps ()
{
  set_operand (find_store (1), 1,
	       unshare_expr (gimple_assign_rhs1 (find_store ())));
}

void
copy_skips_padding ()
{
  gimple *in = find_store (), *out = find_store (1);
  tree record = get_base_address (gimple_assign_lhs (in));
  tree unaligned = build_aligned_type (TREE_TYPE (record), BITS_PER_UNIT);
  change_reference (in, 0, TREE_TYPE (record), NULL_TREE);
  change_reference (in, 1, unaligned, NULL_TREE);
  set_operand (out, 1, record);
  change_reference (out, 0, unaligned, NULL_TREE);
}

void
set_memory (gimple *store, tree in, tree out)
{
  gimple_set_vuse (store, in);
  gimple_set_vdef (store, out);
  SSA_NAME_DEF_STMT (out) = store;
  update_stmt (store);
}

/* The stores change places too, so that all is checked as one.  */
void
pointers_swap_names ()
{
  gimple *sums[] = { find_operation (POINTER_PLUS_EXPR),
		     find_operation (POINTER_PLUS_EXPR, 1) };
  gimple *stores[] = { find_store (1), find_store (2) };
  tree names[] = { gimple_assign_lhs (sums[0]), gimple_assign_lhs (sums[1]) };
  for (unsigned i = 0; i < 2; i++)
    {
      set_operand (sums[i], 0, names[!i]);
      change_reference (stores[i], 0, NULL_TREE, names[!i]);
    }
  tree states[] = { gimple_vuse (stores[0]), gimple_vdef (stores[0]),
		    gimple_vdef (stores[1]) };
  move_before (stores[1], stores[0]);
  move_before (sums[0], stores[0]);
  set_memory (stores[1], states[0], states[1]);
  set_memory (stores[0], states[1], states[2]);
}

tree
other_side (gimple *test, tree side)
{
  return gimple_cond_lhs (test) == side ? gimple_cond_rhs (test)
					: gimple_cond_lhs (test);
}

/* The first sum takes the other side of the test for equality.  */
gimple *
put_equal_for_equal ()
{
  gimple *sum = find_operation (PLUS_EXPR);
  set_operand (sum, 1, other_side (find_branch (), gimple_assign_rhs1 (sum)));
  return sum;
}

/* A product moves too, so that the sum and its users are checked as one.  */
void
equal_integer_address ()
{
  put_equal_for_equal ();
  move_before (find_operation (MULT_EXPR), find_store (1));
}

void
equal_address_passed_on ()
{
  move_before (find_operation (MULT_EXPR), put_equal_for_equal ());
}

/* The store of the sum is made anew, so that it has no twin.  */
void
equal_address_stored_anew ()
{
  equal_address_passed_on ();
  gimple *old = find_store (2);
  gimple *store
    = gimple_build_assign (gimple_assign_lhs (old), gimple_assign_rhs1 (old));
  set_memory (store, gimple_vuse (old), gimple_vdef (old));
  gimple_stmt_iterator at = gsi_for_stmt (old);
  gsi_replace (&at, store, false);
}

/* One side of the test was loaded, and the other is stored there.  */
void
equal_address_stored_back ()
{
  gimple *test = find_branch (), *next = find_store (3);
  gimple *load = find_load ();
  gimple *store = gimple_build_assign (
    gimple_assign_rhs1 (load), other_side (test, gimple_assign_lhs (load)));
  tree between = copy_ssa_name (gimple_vuse (next));
  set_memory (store, gimple_vuse (next), between);
  set_memory (next, between, gimple_vdef (next));
  gimple_stmt_iterator at = gsi_for_stmt (next);
  gsi_insert_before (&at, store, GSI_SAME_STMT);
  gimple_set_location (store, gimple_location (next));
}

void
sum_sinks_past_call ()
{
  move_before (find_operation (PLUS_EXPR), find_store ());
}

/* This one is right: each PHI only passes the sum on.  */
void
cycle_of_copies ()
{
  tree sum = gimple_assign_lhs (find_operation (PLUS_EXPR));
  basic_block bb;
  FOR_EACH_BB_FN (bb, cfun)
    for (gphi_iterator at = gsi_start_nonvirtual_phis (bb); !gsi_end_p (at);
	 at = gsi_start_nonvirtual_phis (bb))
      {
	replace_uses_by (gimple_phi_result (at.phi ()), sum);
	remove_phi_node (&at, true);
      }
}

/* Put the access STMT, which is in no block, before the access NEXT.  */
void
insert_access (gimple *stmt, gimple *next)
{
  gimple_stmt_iterator at = gsi_for_stmt (next);
  gsi_insert_before (&at, stmt, GSI_SAME_STMT);
  while (!gimple_vuse (next))
    next = next->next;
  gimple_set_vuse (stmt, gimple_vuse (next));
  update_stmt (stmt);
  if (!gimple_vdef (stmt))
    return;
  SSA_NAME_DEF_STMT (gimple_vdef (stmt)) = stmt;
  for (bool is_hidden = false; !is_hidden; next = next->next)
    if (gimple_vuse (next))
      {
	SET_USE (gimple_vuse_op (next), gimple_vdef (stmt));
	is_hidden = gimple_vdef (next);
      }
}

void
add_store (tree place, tree value, gimple *next)
{
  gimple *store = gimple_build_assign (unshare_expr (place), value);
  gimple_set_location (store, gimple_location (next));
  gimple_set_vdef (store, make_ssa_name (gimple_vop (cfun), store));
  insert_access (store, next);
}

/* The operand of ACCESS that is in memory.  */
tree &
reference_of (gimple *access)
{
  return *gimple_op_ptr (access, !gimple_store_p (access));
}

/* The type that the indirect reference in ACCESS has for alias analysis.  */
tree
alias_type_of (gimple *access)
{
  return TREE_TYPE (
    TREE_OPERAND (get_base_address (reference_of (access)), 1));
}

/* ACCESS takes the path of OTHER, and keeps its own type.  */
void
view_as (gimple *access, gimple *other)
{
  tree ref = unshare_expr (reference_of (other));
  tree &offset = TREE_OPERAND (get_base_address (ref), 1);
  offset = fold_convert (alias_type_of (access), offset);
  reference_of (access) = ref;
  update_stmt (access);
}

void
go_through (gimple *access, tree pointer)
{
  reference_of (access)
    = build2 (MEM_REF, TREE_TYPE (reference_of (access)), pointer,
	      build_int_cst (alias_type_of (access), 0));
  update_stmt (access);
}

void
convert_array (gimple *access)
{
  tree &array = TREE_OPERAND (reference_of (access), 0);
  array = build1 (VIEW_CONVERT_EXPR, TREE_TYPE (array), array);
  update_stmt (access);
}

/* STORE goes to the element after the one at POINTER.  */
void
store_past (gimple *store, tree pointer)
{
  tree old = gimple_assign_lhs (store), type = TREE_TYPE (old);
  tree offset
    = fold_convert (TREE_TYPE (TREE_OPERAND (old, 1)), TYPE_SIZE_UNIT (type));
  set_operand (store, 0, build2 (MEM_REF, type, pointer, offset));
}

/* SUM goes by way of the element before the one that it points to.  */
void
step_back (gimple *sum)
{
  tree pointer = gimple_assign_rhs1 (sum);
  tree size = TYPE_SIZE_UNIT (TREE_TYPE (TREE_TYPE (pointer)));
  tree less = make_ssa_name (sizetype),
       below = make_ssa_name (TREE_TYPE (pointer));
  gimple_stmt_iterator at = gsi_for_stmt (sum);
  for (gimple *step :
       { gimple_build_assign (less, MINUS_EXPR, gimple_assign_rhs2 (sum),
			      size),
	 gimple_build_assign (below, POINTER_PLUS_EXPR, pointer, less) })
    gsi_insert_before (&at, step, GSI_SAME_STMT);
  set_operand (sum, 1, below);
  set_operand (sum, 2, size);
}

/* Steps such as "move:4:3/drop:2", whose numbers count the statements that
   touch memory, from 0; or after "all/", all statements.  */
char *script;

void
take_step (const char *verb, gimple *stmt, gimple *other)
{
  if (!strcmp (verb, "drop"))
    drop (stmt);
  else if (!strcmp (verb, "product-before"))
    move_before (find_operation (MULT_EXPR), stmt);
  else if (!strcmp (verb, "move") && !gimple_vuse (stmt))
    move_before (stmt, other);
  else if (!strcmp (verb, "move"))
    {
      gimple_stmt_iterator at = gsi_for_stmt (stmt);
      unlink_stmt_vdef (stmt);
      gsi_remove (&at, false);
      insert_access (stmt, other);
    }
  else if (!strcmp (verb, "add"))
    add_store (gimple_assign_lhs (stmt), gimple_assign_rhs1 (other), stmt);
  else if (!strcmp (verb, "repeat"))
    add_store (gimple_assign_lhs (stmt), gimple_assign_rhs1 (stmt), other);
  else if (!strcmp (verb, "read-as"))
    set_operand (stmt, 1, unshare_expr (gimple_assign_lhs (other)));
  else if (!strcmp (verb, "read-from"))
    set_operand (stmt, 1, unshare_expr (gimple_assign_rhs1 (other)));
  else if (!strcmp (verb, "store-to"))
    set_operand (stmt, 0, unshare_expr (reference_of (other)));
  else if (!strcmp (verb, "view"))
    view_as (stmt, other);
  else if (!strcmp (verb, "through"))
    go_through (stmt, gimple_assign_lhs (other));
  else if (!strcmp (verb, "convert-array"))
    convert_array (stmt);
  else if (!strcmp (verb, "store-past"))
    store_past (stmt, gimple_assign_lhs (other));
  else if (!strcmp (verb, "step-back"))
    step_back (stmt);
  else if (!strcmp (verb, "swap-calls"))
    for (unsigned i = 0; i < 2; i++)
      {
	std::swap (gimple_ops (stmt)[i], gimple_ops (other)[i]);
	for (gimple *call : { stmt, other })
	  {
	    SSA_NAME_DEF_STMT (gimple_call_lhs (call)) = call;
	    update_stmt (call);
	  }
      }
  else if (!strcmp (verb, "swap-labels"))
    std::swap (TREE_VALUE (gimple_asm_label_op (as_a<gasm *> (stmt), 0)),
	       TREE_VALUE (gimple_asm_label_op (as_a<gasm *> (stmt), 1)));
  else if (!strcmp (verb, "offset-as"))
    set_operand (stmt, 2, gimple_assign_rhs2 (other));
  else
    gcc_unreachable ();
}

void
follow_script ()
{
  bool counts_all = startswith (script, "all/");
  script += counts_all ? strlen ("all/") : 0;
  auto_vec<gimple *> accesses;
  basic_block bb;
  FOR_EACH_BB_FN (bb, cfun)
    for (gimple *stmt = bb_seq (bb); stmt; stmt = stmt->next)
      if (counts_all || gimple_vuse (stmt))
	accesses.safe_push (stmt);
  for (char *step; (step = strsep (&script, "/"));)
    {
      const char *verb = strsep (&step, ":");
      gimple *stmt = accesses[strtol (strsep (&step, ":"), NULL, 10)];
      take_step (verb, stmt, step ? accesses[strtol (step, NULL, 10)] : stmt);
    }
}

const struct named_edit
{
  const char *name;
  void (*make) ();
  /* Of forwprop.  */
  unsigned instance;
} named_edits[]
  = { { "load-before-dead-store", load_before_dead_store, 1 },
      { "live-store-dropped", live_store_dropped, 1 },
      { "copy-overlaps", copy_overlaps, 1 },
      { "copy-skips-padding", copy_skips_padding, 1 },
      { "pointers-swap-names", pointers_swap_names, 3 },
      { "equal-integer-address", equal_integer_address, 1 },
      { "equal-address-passed-on", equal_address_passed_on, 1 },
      { "equal-address-stored-anew", equal_address_stored_anew, 1 },
      { "equal-address-stored-back", equal_address_stored_back, 1 },
      { "sum-sinks-past-call", sum_sinks_past_call, 1 },
      { "cycle-of-copies", cycle_of_copies, 1 } };

const named_edit *chosen;

/* An edit may not find its statements where phiguard has hidden some.  */

bool
is_shielded (function *fun)
{
  basic_block bb;
  FOR_EACH_BB_FN (bb, fun)
    for (gimple *stmt = bb_seq (bb); stmt; stmt = stmt->next)
      if (gimple_call_internal_p (stmt, IFN_LAUNDER))
	return true;
  return false;
}

/* The earlier instances do nothing, so that the edit finds its statements.  */
class editing_pass : public gimple_opt_pass
{
public:
  editing_pass (opt_pass *real, bool makes_edit)
    : gimple_opt_pass (*real, g), m_makes_edit (makes_edit)
  {
  }

  unsigned
  execute (function *fun) override
  {
    if (m_makes_edit && strcmp (function_name (fun), "victim") == 0
	&& !is_shielded (fun))
      chosen->make ();
    return 0;
  }

private:
  bool m_makes_edit;
};

opt_pass *
make_editing_pass (opt_pass *real, bool)
{
  static unsigned instance;
  if (++instance > chosen->instance)
    return real;
  return new editing_pass (real, instance == chosen->instance);
}

} // namespace

int
plugin_init (plugin_name_args *info, plugin_gcc_version *)
{
  for (const named_edit &candidate : named_edits)
    if (info->argc == 1 && info->argv[0].value
	&& strcmp (info->argv[0].value, candidate.name) == 0)
      chosen = &candidate;
  static const named_edit scripted = { "", follow_script, 1 };
  if (info->argc == 1 && info->argv[0].value
      && strchr (info->argv[0].value, ':'))
    {
      script = info->argv[0].value;
      chosen = &scripted;
    }
  if (!chosen)
    return 1;
  replace_pass ("forwprop", make_editing_pass);
  return 0;
}
