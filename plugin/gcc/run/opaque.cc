/* SPDX-License-Identifier: GPL-3.0-or-later */
/* IFN_LAUNDER, which GCC has for std::launder, is an identity that no GIMPLE
   pass looks through or moves.  It takes any type, is written to LTO bytecode,
   and expands to a plain move, with or without the plugin.

				  _4 = .LAUNDER (a_1);
     if (a_1 <= 12)	    =>	  if (_4 <= 12)

   For one run, a statement gives its place to such a call, which has the
   same operands and so the same accesses.  The check sees none of this, only
   the function with the statement put back.

     x_3 = a_1 + b_2;	    =>	  x_3 = .LAUNDER (a_1, b_2);  */

#include "gcc/run/opaque.h"

#include "gcc/run/compat.h"

namespace phiguard
{

/* Put NEW_STMT before STMT, and return a new name of TYPE for its result.  */

static tree
compute_before (gimple *stmt, tree type, gimple *new_stmt)
{
  tree result = make_ssa_name (type);
  gimple_stmt_iterator gsi = gsi_for_stmt (stmt);
  gimple_set_lhs (new_stmt, result);
  gimple_set_location (new_stmt, gimple_location (stmt));
  gsi_insert_before (&gsi, new_stmt, GSI_SAME_STMT);
  return result;
}

static bool
is_hidden (tree name)
{
  gimple *def = SSA_NAME_DEF_STMT (name);
  if (is_gimple_assign (def) && gimple_assign_rhs_code (def) == COND_EXPR
      && TREE_CODE (gimple_assign_rhs3 (def)) == SSA_NAME)
    def = SSA_NAME_DEF_STMT (gimple_assign_rhs3 (def));
  return gimple_call_internal_p (def, IFN_LAUNDER);
}

/* Put for each name that STMT uses, unless it is hidden, what HIDE makes of it
   and of its value through a new identity.  */

template <typename Hide>
static void
hide_uses (gimple *stmt, Hide hide)
{
  use_operand_p use;
  ssa_op_iter iterator;
  /* A call that returns twice must start its block.  */
  if (is_gimple_call (stmt) && (gimple_call_flags (stmt) & ECF_RETURNS_TWICE))
    return;
  FOR_EACH_SSA_USE_OPERAND (use, stmt, iterator, SSA_OP_USE)
    {
      tree name = USE_FROM_PTR (use);
      if (is_hidden (name))
	continue;
      gcall *identity = gimple_build_call_internal (IFN_LAUNDER, 1, name);
      gimple_call_set_nothrow (identity, true);
      tree hidden
	= hide (name, compute_before (stmt, TREE_TYPE (name), identity));
      SET_USE (use, hidden);
    }
  update_stmt (stmt);
}

/* A name that says whether all that STMT uses are constants, or null if
   inlining cannot make them so.  */

static tree
ask_if_constant (gimple *stmt)
{
  tree constant_p = builtin_decl_explicit (BUILT_IN_CONSTANT_P);
  tree name, all = integer_one_node;
  ssa_op_iter iterator;
  if (!constant_p || cfun->after_inlining || gimple_vuse (stmt))
    return NULL_TREE;
  /* Not every GCC can lower a COND_EXPR of another type.  */
  FOR_EACH_SSA_TREE_OPERAND (name, stmt, iterator, SSA_OP_USE)
    if (is_hidden (name) || !is_scalar (TREE_TYPE (name)))
      return NULL_TREE;
  FOR_EACH_SSA_TREE_OPERAND (name, stmt, iterator, SSA_OP_USE)
    {
      tree one = compute_before (stmt, integer_type_node,
				 gimple_build_call (constant_p, 1, name));
      all = compute_before (
	stmt, integer_type_node,
	gimple_build_assign (NULL_TREE, BIT_AND_EXPR, one, all));
    }
  return compute_before (
    stmt, boolean_type_node,
    gimple_build_assign (NULL_TREE, NE_EXPR, all, integer_zero_node));
}

/* Put an empty asm that clobbers memory after STORE, unless it has one.  */

static void
pin_store (gimple *store)
{
  gimple_stmt_iterator gsi = gsi_for_stmt (store), next = gsi;
  gsi_next_nondebug (&next);
  if (!gsi_end_p (next) && gimple_code (gsi_stmt (next)) == GIMPLE_ASM
      && gimple_vdef (gsi_stmt (next)))
    return;
  vec<tree, va_gc> *clobbers = NULL;
  vec_safe_push (
    clobbers,
    build_tree_list (NULL_TREE, build_string (sizeof "memory", "memory")));
  gasm *barrier = gimple_build_asm_vec ("", NULL, NULL, clobbers, NULL);
  gimple_asm_set_volatile (barrier, true);
  gimple_set_location (barrier, gimple_location (store));

  /* The barrier takes over the old state of memory, and with it its uses.  */
  tree after = gimple_vdef (store), between = copy_ssa_name (after, store);
  gimple_set_vdef (store, between);
  gimple_set_vuse (barrier, between);
  gimple_set_vdef (barrier, after);
  SSA_NAME_DEF_STMT (after) = barrier;
  gsi_insert_after (&gsi, barrier, GSI_SAME_STMT);
}

/* Whether GCC may have to see what an operand of STMT is, as for an immediate
   or the lane of a SIMD loop.  */

static bool
needs_plain_operands (gimple *stmt)
{
  return gimple_code (stmt) == GIMPLE_ASM
	 || gimple_call_builtin_p (stmt, BUILT_IN_MD)
	 || (is_gimple_call (stmt) && gimple_call_internal_p (stmt)
	     && gimple_has_side_effects (stmt));
}

void
hide_for_good (gimple *stmt)
{
  if (gimple_clobber_p (stmt) || needs_plain_operands (stmt))
    return;
  /* A build may rest on constant folding, as for an asm's "i" operand.  */
  tree are_constant = ask_if_constant (stmt);
  hide_uses (stmt, [=] (tree name, tree hidden) {
    if (!are_constant)
      return hidden;
    return compute_before (
      stmt, TREE_TYPE (name),
      gimple_build_assign (NULL_TREE, COND_EXPR, are_constant, name, hidden));
  });
  if (is_gimple_assign (stmt) && gimple_vdef (stmt) && !stmt_ends_bb_p (stmt))
    pin_store (stmt);
}

bool
statement_shields::add (gimple *stmt)
{
  if (!m_indices)
    m_indices.reset (new hash_map<gimple *, unsigned>);
  bool is_known;
  unsigned &index = m_indices->get_or_insert (stmt, &is_known);
  if (!is_known)
    {
      index = m_shields.length ();
      m_shields.safe_push ({ stmt, m_n_runs, false });
    }
  shield &known = m_shields[index];
  if (known.run < m_n_runs && !known.pins_operands)
    known = { stmt, m_n_runs, true };
  return known.run == m_n_runs;
}

/* A name that abnormal edges coalesce is neither replaced nor propagated, and
   its definition is not sunk.  */

void
statement_shields::pin_operands (gimple *stmt)
{
  tree name;
  ssa_op_iter iterator;
  FOR_EACH_SSA_TREE_OPERAND (name, stmt, iterator, SSA_OP_USE | SSA_OP_DEF)
    if (!SSA_NAME_OCCURS_IN_ABNORMAL_PHI (name))
      {
	SSA_NAME_OCCURS_IN_ABNORMAL_PHI (name) = true;
	m_pinned.safe_push (name);
      }
}

/* Put REPLACEMENT in the place of STMT, and give it the same results.  */

static void
replace (gimple *stmt, gimple *replacement)
{
  gimple_stmt_iterator gsi = gsi_for_stmt (stmt);
  gimple_set_lhs (replacement, gimple_get_lhs (stmt));
  gimple_move_vops (replacement, stmt);
  gimple_set_modified (replacement, true);
  gsi_replace (&gsi, replacement, true);
}

/* A call that takes all the operands of STMT and may do all that it does, or
   null if none has the same virtual operands and edges.  */

static gcall *
build_stand_in (gimple *stmt)
{
  gcall *call = dyn_cast<gcall *> (stmt);
  if (call ? gimple_call_ctrl_altering_p (call) : !is_gimple_assign (stmt))
    return NULL;
  auto_vec<tree, 8> operands;
  for (unsigned i = 1; i < gimple_num_ops (stmt); i++)
    if (gimple_op (stmt, i))
      operands.safe_push (gimple_op (stmt, i));

  bool may_throw = stmt_could_throw_p (cfun, stmt);
  int flags = call ? gimple_call_flags (call) : ECF_CONST;
  /* A byte that may be any stands for what a pure call reads.  */
  if ((flags & (ECF_PURE | ECF_CONST | ECF_NOVOPS)) == ECF_PURE)
    operands.safe_push (
      build2 (MEM_REF, char_type_node, null_pointer_node,
	      build_zero_cst (build_pointer_type (char_type_node))));
  if (flags & (ECF_PURE | ECF_CONST | ECF_NOVOPS))
    return may_throw ? NULL
		     : gimple_build_call_internal_vec (IFN_LAUNDER, operands);
  tree type = build_varargs_function_type_list (void_type_node, NULL_TREE);
  gcall *unknown = gimple_build_call_vec (
    build_int_cst (build_pointer_type (type), 1), operands);
  gimple_call_set_nothrow (unknown, !may_throw);
  return unknown;
}

/* The pass may have propagated copies and constants into CALL.  */

static void
put_back (gimple *stmt, gcall *call)
{
  bool was_single = gimple_assign_single_p (stmt);
  tree old_value = was_single ? gimple_assign_rhs1 (stmt) : NULL_TREE;
  for (unsigned i = 1, next = 0; i < gimple_num_ops (stmt); i++)
    if (gimple_op (stmt, i))
      gimple_set_op (stmt, i, gimple_call_arg (call, next++));
  /* GCC may leave the code stale, and to mend that would be an edit.  */
  if (was_single && gimple_assign_rhs1 (stmt) != old_value)
    gimple_assign_set_rhs_code (stmt, TREE_CODE (gimple_assign_rhs1 (stmt)));
  replace (call, stmt);
}

void
statement_shields::raise ()
{
  m_stand_ins.truncate (0);
  m_identities.truncate (0);
  m_pinned.truncate (0);
  m_n_runs++;
  for (unsigned i = 0; i < m_shields.length (); i++)
    {
      gimple *stmt = m_shields[i].stmt;
      if (m_shields[i].pins_operands)
	pin_operands (stmt);
      if (gcall *call = build_stand_in (stmt))
	{
	  replace (stmt, call);
	  m_stand_ins.safe_push ({ stmt, call });
	}
      else
	hide_uses (stmt, [this] (tree, tree hidden) {
	  m_identities.safe_push (SSA_NAME_DEF_STMT (hidden));
	  return hidden;
	});
    }
}

void
statement_shields::lower ()
{
  for (unsigned i = 0; i < m_pinned.length (); i++)
    SSA_NAME_OCCURS_IN_ABNORMAL_PHI (m_pinned[i]) = false;
  for (unsigned i = 0; i < m_stand_ins.length (); i++)
    if (gimple_bb (m_stand_ins[i].call))
      put_back (m_stand_ins[i].original, m_stand_ins[i].call);
  for (unsigned i = 0; i < m_identities.length (); i++)
    {
      gimple *identity = m_identities[i];
      if (!gimple_bb (identity))
	continue;
      replace_uses_by (gimple_call_lhs (identity),
		       gimple_call_arg (identity, 0));
      gimple_stmt_iterator gsi = gsi_for_stmt (identity);
      gsi_remove (&gsi, true);
      release_defs (identity);
    }
}

} // namespace phiguard
