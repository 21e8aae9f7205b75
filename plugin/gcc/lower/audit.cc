/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The prover reads a statement's operands, and takes their types on trust.
   Later passes also read its virtual operands, flags and use operands.  This
   file checks that these all agree, wherever the pass has been.  GCC's own
   verifier checks the types; its verifier of operands has side effects.  */

#include "gcc/lower/skeleton.h"

#include "gcc/inventory/inventory.h"
#include "gcc/run/crash.h"
#include "gcc/run/hints.h"

namespace phiguard
{

namespace
{

/* GCC's complaint about STMT, or null.  */

const char *
verify_types (pg_arena *arena, gimple *stmt)
{
  gimple *next = stmt->next;
  stmt->next = NULL;
  /* GCC's verifier returns only if all is well.  */
  gimple *unverified = stmt;
  const char *complaint = call_until_error (
    [] (void *data) {
      verify_gimple_in_seq (*static_cast<gimple **> (data));
      *static_cast<gimple **> (data) = NULL;
    },
    &unverified);
  stmt->next = next;
  if (!unverified)
    return NULL;
  return pg_format (
    arena, "GCC's verifier says: %s",
    pg_spell_format (arena, complaint ? complaint : "it stops"));
}

/* GCC makes a branch constant without an update, since its cleanup is about to
   remove it.  */

bool
is_constant_branch (const gimple *stmt)
{
  return gimple_code (stmt) == GIMPLE_COND
	 && CONSTANT_CLASS_P (gimple_cond_lhs (stmt))
	 && CONSTANT_CLASS_P (gimple_cond_rhs (stmt));
}

/* Whether LINK, a neighbour of a use of NAME, belongs in the list for NAME. */

bool
is_link_of (const ssa_use_operand_t *link, tree name)
{
  return link->use ? *link->use == name || is_constant_branch (link->loc.stmt)
		   : link == &SSA_NAME_IMM_USE_NODE (name);
}

bool
is_listed (const ssa_use_operand_t *use, const gimple *stmt)
{
  tree name = *use->use;
  if (!name || TREE_CODE (name) != SSA_NAME)
    return !use->prev;
  return use->prev && use->prev->next == use && use->next->prev == use
	 && use->loc.stmt == stmt && is_link_of (use->prev, name)
	 && is_link_of (use->next, name);
}

bool
is_memory (tree operand)
{
  tree base = operand ? get_base_address (operand) : NULL_TREE;
  return base
	 && ((DECL_P (base) && !is_gimple_reg (base)
	      && TREE_CODE (base) != CONST_DECL)
	     || is_indirect (base));
}

/* What is wrong with the virtual operands or the volatile flag of STMT, or
   null.  */

const char *
audit_memory (gimple *stmt)
{
  bool reads = false, writes = false;
  if (gcall *call = dyn_cast<gcall *> (stmt))
    {
      int flags = gimple_call_flags (call);
      reads = !(flags & (ECF_NOVOPS | ECF_CONST));
      writes = reads && !(flags & ECF_PURE);
    }
  else if (!is_gimple_assign (stmt))
    return NULL;
  for (unsigned i = 0; i < gimple_num_ops (stmt); i++)
    if (is_memory (gimple_op (stmt, i)))
      {
	(i ? reads : writes) = true;
	if (TREE_THIS_VOLATILE (gimple_op (stmt, i))
	    && !gimple_has_volatile_ops (stmt))
	  return "a volatile access is not marked as one";
      }
  return (writes && !gimple_vdef (stmt))
	     || ((reads || writes) && !gimple_vuse (stmt))
	   ? "an access to memory lacks a virtual operand"
	   : NULL;
}

/* What is wrong with what GCC has cached about LOWERED, or null.  */

const char *
audit_caches (basic_block bb, const pg_stmt &lowered)
{
  gimple *stmt = static_cast<gimple *> (lowered.handle);
  if (gimple_bb (stmt) != bb)
    return "a statement names another block as its own";
  for (unsigned i = 0; i <= lowered.n_defs; i++)
    {
      unsigned version
	= i < lowered.n_defs ? lowered.defs[i] : lowered.memory_out;
      if (version && version < num_ssa_names && ssa_name (version)
	  && SSA_NAME_DEF_STMT (ssa_name (version)) != stmt)
	return "an SSA name points to another statement than its definition";
    }

  if (is_constant_branch (stmt))
    return NULL;
  const char *stale = "the list of uses of an SSA name is out of date";
  unsigned n_listed = 0;
  for (use_optype_p use = gimple_use_ops (stmt); use; use = use->next)
    {
      tree name = USE_OP (use);
      if (name == gimple_vuse (stmt) || TREE_CODE (name) != SSA_NAME)
	continue;
      unsigned *end = lowered.uses + lowered.n_uses;
      if (std::find (lowered.uses, end, SSA_NAME_VERSION (name)) == end)
	return stale;
      n_listed++;
    }
  bool lists_memory = !gimple_vuse (stmt) || gimple_vuse_op (stmt);
  return n_listed == lowered.n_uses && lists_memory && lists_its_uses (stmt)
	   ? NULL
	   : stale;
}

const char *
audit_phi (basic_block bb, gphi *phi)
{
  tree result = gimple_phi_result (phi);
  /* Virtual operands that await renaming are all made anew.  */
  if (virtual_operand_p (result) && cfun->gimple_df->rename_vops)
    return NULL;
  if (TREE_CODE (result) != SSA_NAME || SSA_NAME_DEF_STMT (result) != phi
      || gimple_bb (phi) != bb)
    return "an SSA name points to another statement than its definition";
  for (unsigned i = 0; i < gimple_phi_num_args (phi); i++)
    {
      tree argument = gimple_phi_arg_def (phi, i);
      edge in = gimple_phi_arg_edge (phi, i);
      /* The SSA checks see to these.  */
      if (!argument || TREE_TYPE (argument) == error_mark_node)
	continue;
      if (virtual_operand_p (result) != virtual_operand_p (argument)
	  || (!virtual_operand_p (result)
	      && (!is_gimple_val (argument)
		  || !useless_type_conversion_p (TREE_TYPE (result),
						 TREE_TYPE (argument)))))
	return "a PHI has an argument of the wrong type";
      if (!is_listed (gimple_phi_arg_imm_use_ptr (phi, i), phi))
	return "the list of uses of an SSA name is out of date";
      if ((in->flags & EDGE_ABNORMAL) && !virtual_operand_p (result)
	  && (TREE_CODE (argument) != SSA_NAME
	      || !SSA_NAME_OCCURS_IN_ABNORMAL_PHI (argument)))
	return "a PHI's argument on an abnormal edge is not marked as one";
    }
  return NULL;
}

/* Add a defect unless WHAT is null.  Only a malformation is sure to be bad. */

void
add_defect (pg_change *change, unsigned block, pg_reason reason,
	    const char *what)
{
  if (!what)
    return;
  pg_defect defect = { block, {} };
  defect.judgement.verdict = reason == PG_MALFORMED ? PG_REFUTED : PG_UNKNOWN;
  defect.judgement.reason = reason;
  defect.judgement.witness = word_defect (change->arena, block, reason, what);
  PG_PUSH (change->arena, change->defects, defect);
}

/* Add the first fault of BB.  GCC's verifier sees only the statements with ids
   from FIRST_NEW_ID on.  */

void
audit_block (pg_change *change, basic_block bb, unsigned first_new_id)
{
  const pg_block &block = change->functions[PG_AFTER]->blocks[bb->index];
  const char *fault = NULL;
  for (gimple *phi = phi_nodes (bb); phi && !fault; phi = phi->next)
    fault = audit_phi (bb, static_cast<gphi *> (phi));
  for (unsigned i = 0; i < block.n_stmts && !fault; i++)
    {
      gimple *stmt = static_cast<gimple *> (block.stmts[i].handle);
      fault = audit_caches (bb, block.stmts[i]);
      if (!fault)
	fault = audit_memory (stmt);
      if (!fault && block.stmts[i].id >= first_new_id)
	fault = verify_types (change->arena, stmt);
    }
  add_defect (change, bb->index, PG_MALFORMED, fault);
  for (unsigned i = 0; i < EDGE_COUNT (bb->succs); i++)
    if (!is_plain_new_edge (*EDGE_SUCC (bb, i)))
      add_defect (change, bb->index, PG_UNMODELLED_CHANGE,
		  "the flags of an edge");
}

/* Check that the statements of OLD that are gone use nothing any more.  */

void
audit_removals (pg_change *change, const pg_block &old)
{
  for (unsigned i = 0; i < old.n_stmts; i++)
    {
      gimple *stmt = static_cast<gimple *> (old.stmts[i].handle);
      for (use_optype_p use = gimple_use_ops (stmt); use && !gimple_bb (stmt);
	   use = use->next)
	/* A statement that took its place may have its operands.  */
	if (USE_OP_PTR (use)->prev && USE_STMT (USE_OP_PTR (use)) == stmt)
	  add_defect (change, PG_NONE, PG_MALFORMED,
		      "a removed statement is still listed as a use");
    }
}

} // namespace

bool
lists_its_uses (gimple *stmt)
{
  for (use_optype_p use = gimple_use_ops (stmt); use; use = use->next)
    if (!is_listed (USE_OP_PTR (use), stmt))
      return false;
  return true;
}

void
audit (pg_change *change, const checkpoint &saved, unsigned first_new_id)
{
  /* A name of another type can spoil statements that are the same.  */
  bool audits_all = saved.unaccounted;
  add_defect (change, PG_NONE, PG_UNMODELLED_CHANGE, saved.unaccounted);
  auto_bitmap def_blocks;
  const pg_name *names = change->functions[PG_AFTER]->names;
  for (tree name : saved.redefined_names)
    {
      unsigned block = names[SSA_NAME_VERSION (name)].definition.block;
      if (block != PG_NONE)
	bitmap_set_bit (def_blocks, block);
    }
  basic_block bb;
  FOR_EACH_BB_FN (bb, cfun)
    if (audits_all || saved.block_touched (bb->index)
	|| bitmap_bit_p (def_blocks, bb->index))
      audit_block (change, bb, audits_all ? 0 : first_new_id);
  for (unsigned b = 0; b < saved.old_blocks.length (); b++)
    if (saved.block_changed (b))
      audit_removals (change, change->functions[PG_BEFORE]->blocks[b]);
}

} // namespace phiguard
