/* SPDX-License-Identifier: GPL-3.0-or-later */
/* IFN_LAUNDER, which GCC has for std::launder, is an identity that no GIMPLE
   pass looks through or moves.  It takes any type, is written to LTO bytecode,
   and expands to a plain move, with or without the plugin.

				  _4 = .LAUNDER (a_1);
     if (a_1 <= 12)	    =>	  if (_4 <= 12)

   For one run, an assignment gives its place to such a call, which has the
   same operands and so the same accesses.  The check sees none of this, only
   the function with the assignment put back.

     x_3 = a_1 + b_2;	    =>	  x_3 = .LAUNDER (a_1, b_2);  */

#include "gcc/run/opaque.h"

#include "gcc/run/compat.h"

namespace phiguard
{

static bool
is_laundered (tree name)
{
  return gimple_call_internal_p (SSA_NAME_DEF_STMT (name), IFN_LAUNDER);
}

/* Pass each name that STMT uses through an identity, and add those to MADE
   unless that is null.  */

static void
hide_uses (gimple *stmt, vec<gcall *> *made)
{
  gimple_stmt_iterator gsi = gsi_for_stmt (stmt);
  use_operand_p use;
  ssa_op_iter iterator;
  /* A call that returns twice must start its block.  */
  if (is_gimple_call (stmt) && (gimple_call_flags (stmt) & ECF_RETURNS_TWICE))
    return;
  FOR_EACH_SSA_USE_OPERAND (use, stmt, iterator, SSA_OP_USE)
  {
    tree name = USE_FROM_PTR (use);
    if (is_laundered (name))
      continue;
    gcall *identity = gimple_build_call_internal (IFN_LAUNDER, 1, name);
    gimple_call_set_lhs (identity, make_ssa_name (TREE_TYPE (name)));
    gimple_call_set_nothrow (identity, true);
    gimple_set_location (identity, gimple_location (stmt));
    gsi_insert_before (&gsi, identity, GSI_SAME_STMT);
    SET_USE (use, gimple_call_lhs (identity));
    if (made)
      made->safe_push (identity);
  }
  update_stmt (stmt);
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

void
hide_for_good (gimple *stmt)
{
  if (gimple_clobber_p (stmt))
    return;
  hide_uses (stmt, NULL);
  if (is_gimple_assign (stmt) && gimple_vdef (stmt) && !stmt_ends_bb_p (stmt))
    pin_store (stmt);
}

bool
statement_shields::add (gimple *stmt)
{
  if (m_members.add (stmt))
    return false;
  m_stmts.safe_push (stmt);
  return true;
}

/* Put REPLACEMENT, which has the same result, in the place of STMT.  */

static void
replace (gimple *stmt, gimple *replacement)
{
  gimple_stmt_iterator gsi = gsi_for_stmt (stmt);
  gimple_set_lhs (replacement, gimple_get_lhs (stmt));
  gimple_move_vops (replacement, stmt);
  gimple_set_modified (replacement, true);
  gsi_replace (&gsi, replacement, false);
}

static gcall *
stand_in_for (gassign *stmt)
{
  auto_vec<tree, 3> operands;
  for (unsigned i = 1; i < gimple_num_ops (stmt); i++)
    operands.quick_push (gimple_op (stmt, i));
  gcall *call = gimple_build_call_internal_vec (IFN_LAUNDER, operands);
  replace (stmt, call);
  return call;
}

/* The pass may have propagated copies and constants into CALL.  */

static void
put_back (gassign *stmt, gcall *call)
{
  for (unsigned i = 1; i < gimple_num_ops (stmt); i++)
    gimple_set_op (stmt, i, gimple_call_arg (call, i - 1));
  if (gimple_assign_single_p (stmt))
    gimple_assign_set_rhs_code (stmt, TREE_CODE (gimple_assign_rhs1 (stmt)));
  replace (call, stmt);
}

void
statement_shields::raise ()
{
  m_stand_ins.truncate (0);
  m_identities.truncate (0);
  for (unsigned i = 0; i < m_stmts.length (); i++)
    {
      gassign *assignment = dyn_cast<gassign *> (m_stmts[i]);
      /* An identity cannot throw.  */
      if (assignment && !stmt_could_throw_p (cfun, assignment))
	m_stand_ins.safe_push ({ assignment, stand_in_for (assignment) });
      else
	hide_uses (m_stmts[i], &m_identities);
    }
}

void
statement_shields::lower ()
{
  for (unsigned i = 0; i < m_stand_ins.length (); i++)
    if (gimple_bb (m_stand_ins[i].call))
      put_back (m_stand_ins[i].original, m_stand_ins[i].call);
  for (unsigned i = 0; i < m_identities.length (); i++)
    {
      gcall *identity = m_identities[i];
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
