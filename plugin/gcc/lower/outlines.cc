/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Takes effects apart into their operands, their places, and words that stand
   for all the rest.  A function here returns false for what it cannot
   describe.  */

#include "gcc/lower/oracle.h"

#include "gcc/inventory/inventory.h"

namespace phiguard
{

#define ADD_WORD(...)                                                         \
  PG_PUSH (m_arena, outline->words, static_cast<uint64_t> (__VA_ARGS__))

bool
oracle::add_operand (pg_outline *outline, tree operand)
{
  const pg_expr *value = describe_value (operand);
  PG_PUSH (m_arena, outline->operands, value);
  return value;
}

bool
oracle::add_place (pg_outline *outline, tree ref, bool is_store)
{
  const pg_place *place = describe_place (ref);
  if (!place)
    return false;
  ADD_WORD (place->size);
  ADD_WORD (place->type->id);
  ADD_WORD (is_store | place->is_reversed << 1
	    | TREE_THIS_VOLATILE (ref) << 2);
  PG_PUSH (m_arena, outline->places, pg_operand_place{ place, is_store });
  return true;
}

/* An aggregate is passed by its value, but a volatile one must be read.  */

bool
oracle::add_input (pg_outline *outline, tree operand)
{
  ADD_WORD (operand != NULL_TREE);
  return !operand
	 || (TREE_THIS_VOLATILE (operand) && !is_gimple_val (operand)
	       ? add_place (outline, operand, false)
	       : add_operand (outline, operand));
}

/* A result in a name is the statement's definition, which may go unused.  */

bool
oracle::add_output (pg_outline *outline, tree operand)
{
  return !operand || TREE_CODE (operand) == SSA_NAME
	 || add_place (outline, operand, true);
}

bool
oracle::outline_call (gcall *call, pg_outline *outline)
{
  for (unsigned i = 0; i < gimple_call_num_args (call); i++)
    {
      tree argument = gimple_call_arg (call, i);
      if (!add_input (outline, argument))
	return false;
      /* An internal function may take a pointer for the sake of its type.  */
      if (gimple_call_internal_p (call) && TREE_CODE (argument) == INTEGER_CST
	  && POINTER_TYPE_P (TREE_TYPE (argument)))
	ADD_WORD (TYPE_UID (TREE_TYPE (argument)));
    }
  ADD_WORD (gimple_call_flags (call));
  ADD_WORD (number_points_to (*gimple_call_use_set (call)));
  ADD_WORD (number_points_to (*gimple_call_clobber_set (call)));
  if (gimple_call_internal_p (call))
    ADD_WORD (gimple_call_internal_fn (call));
  else
    ADD_WORD (number_type (gimple_call_fntype (call)));
  ADD_WORD (gimple_call_builtin_p (call) ? DECL_UID (gimple_call_fndecl (call))
					 : 0);
  tree callee = gimple_call_fn (call);
  /* A virtual call also says which method of which object it is.  */
  if (callee && TREE_CODE (callee) == OBJ_TYPE_REF)
    {
      ADD_WORD (TYPE_UID (TREE_TYPE (callee)));
      if (!add_input (outline, OBJ_TYPE_REF_OBJECT (callee))
	  || !add_input (outline, OBJ_TYPE_REF_TOKEN (callee)))
	return false;
      callee = OBJ_TYPE_REF_EXPR (callee);
    }
  return add_input (outline, callee)
	 && add_input (outline, gimple_call_chain (call))
	 && add_output (outline, gimple_call_lhs (call));
}

/* Its text and constraints count as the same only if they are the same
   objects.  Its outputs come first, and then its inputs.  Its edges tell where
   its labels lead.  */

bool
oracle::outline_asm (gasm *assembly, pg_outline *outline)
{
  ADD_WORD (reinterpret_cast<uintptr_t> (gimple_asm_string (assembly)));
  unsigned n_outputs = gimple_asm_noutputs (assembly);
  unsigned n_operands = n_outputs + gimple_asm_ninputs (assembly);
  for (unsigned i = 0; i < gimple_num_ops (assembly); i++)
    {
      tree entry = gimple_op (assembly, i), operand = TREE_VALUE (entry);
      ADD_WORD (reinterpret_cast<uintptr_t> (entry));
      ADD_WORD (reinterpret_cast<uintptr_t> (TREE_PURPOSE (entry)));
      if (i >= n_operands)
	continue;
      if (i < n_outputs		    ? !add_output (outline, operand)
	  : is_gimple_val (operand) ? !add_operand (outline, operand)
				    : !add_place (outline, operand, false))
	return false;
    }
  return true;
}

bool
oracle::outline_switch (gswitch *choice, pg_outline *outline)
{
  /* The function's own map of labels is not that of the old code.  */
  hash_map<tree, unsigned> blocks;
  basic_block bb = gimple_bb (choice);
  for (unsigned i = 0; i < EDGE_COUNT (bb->succs); i++)
    {
      basic_block target = EDGE_SUCC (bb, i)->dest;
      for (gimple *stmt = bb_seq (target); stmt && is_a<glabel *> (stmt);
	   stmt = stmt->next)
	blocks.put (gimple_label_label (as_a<glabel *> (stmt)), target->index);
    }

  tree type = TREE_TYPE (gimple_switch_index (choice)), previous = NULL_TREE;
  for (unsigned i = 0; i < gimple_switch_num_labels (choice); i++)
    {
      tree label = gimple_switch_label (choice, i), low = CASE_LOW (label);
      tree high = CASE_HIGH (label) ? CASE_HIGH (label) : low;
      unsigned *target = blocks.get (CASE_LABEL (label));
      if (!target || !low != !i)
	return false;
      if (!i)
	{
	  outline->default_target = *target;
	  continue;
	}
      if (!int_fits_type_p (low, type) || !int_fits_type_p (high, type)
	  || (previous && !tree_int_cst_lt (previous, low))
	  || tree_int_cst_lt (high, low))
	return false;
      previous = high;
      const pg_type *described = describe_type (type);
      PG_PUSH (
	m_arena, outline->cases,
	pg_case{ integer (described, wi::to_wide (low, described->width)),
		 integer (described, wi::to_wide (high, described->width)),
		 *target });
    }
  /* As an effect, it is like no other.  */
  ADD_WORD (reinterpret_cast<uintptr_t> (outline));
  return add_operand (outline, gimple_switch_index (choice));
}

bool
oracle::outline_stmt (gimple *stmt, pg_outline *outline)
{
  ADD_WORD (header_word (stmt));
  ADD_WORD (lookup_stmt_eh_lp (stmt));
  ADD_WORD (gimple_vdef (stmt) ? 2 : gimple_vuse (stmt) ? 1 : 0);
  switch (gimple_code (stmt))
    {
    case GIMPLE_CALL:
      return outline_call (as_a<gcall *> (stmt), outline);
    case GIMPLE_ASM:
      return outline_asm (as_a<gasm *> (stmt), outline);
    case GIMPLE_SWITCH:
      return outline_switch (as_a<gswitch *> (stmt), outline);
    case GIMPLE_RESX:
      ADD_WORD (gimple_resx_region (as_a<gresx *> (stmt)));
      return true;
    case GIMPLE_RETURN:
    case GIMPLE_GOTO:
      return add_input (outline, gimple_op (stmt, 0));
    case GIMPLE_ASSIGN:
      ADD_WORD (describe_type (TREE_TYPE (gimple_assign_lhs (stmt)))->id);
      for (unsigned i = 1; i < gimple_num_ops (stmt); i++)
	{
	  /* A load that may throw is known by its address.  */
	  tree operand = gimple_op (stmt, i);
	  if (gimple_assign_load_p (stmt)
		? !add_place (outline, operand, false)
		: !add_input (outline, operand))
	    return false;
	}
      return add_output (outline, gimple_assign_lhs (stmt));
    default:
      return false;
    }
}

} // namespace phiguard
