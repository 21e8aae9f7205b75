/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tells a witness what the source calls things, and where they are.  */

#include "gcc/source.h"

#include "gcc/expression.h"
#include "gcc/run/crash.h"
#include "gcc/trial/trial.h"

extern "C"
{
#include "core/refutation/source.h"
}

namespace phiguard
{

/* So many PHIs and copies are followed to see what becomes of a value.  */
const unsigned max_copies = 4;

/* What the old code does with the temporary NAME, or null.  */

static const char *
destination (pg_arena *arena, const pg_change *change, unsigned name,
	     unsigned n_copies)
{
  const pg_function *fn = change->functions[PG_BEFORE];
  expression_writer writer (arena, change, PG_BEFORE);
  tree value = ssa_name (name);
  for (const pg_use *use = change->uses[name]; use; use = use->next)
    {
      const pg_block &block = fn->blocks[use->position.block];
      unsigned copy = use->edge ? block.phis[use->position.index].result : 0;
      gimple *stmt
	= copy
	    ? NULL
	    : static_cast<gimple *> (block.stmts[use->position.index].handle);
      if (stmt && is_a<greturn *> (stmt))
	return "the return value";
      if (stmt && gimple_assign_single_p (stmt)
	  && gimple_assign_rhs1 (stmt) == value)
	{
	  tree lhs = gimple_assign_lhs (stmt);
	  if (TREE_CODE (lhs) != SSA_NAME)
	    return pg_format (arena, "the value stored in %s",
			      writer.value (lhs).text);
	  copy = SSA_NAME_VERSION (lhs);
	}
      if (stmt && is_gimple_call (stmt) && gimple_call_fndecl (stmt))
	{
	  tree callee = gimple_call_fndecl (stmt);
	  unsigned first = TREE_CODE (TREE_TYPE (callee)) == METHOD_TYPE;
	  for (unsigned i = first; i < gimple_call_num_args (stmt); i++)
	    if (gimple_call_arg (stmt, i) == value)
	      return pg_format (arena, "argument %u of %s", i - first + 1,
				writer.value (callee).text);
	}
      const char *text = copy ? writer.variable (ssa_name (copy)) : NULL;
      if (copy && !text && n_copies < max_copies)
	text = destination (arena, change, copy, n_copies + 1);
      if (text)
	return text;
    }
  return NULL;
}

static const char *
spell_location (pg_arena *arena, const pg_stmt *stmt)
{
  if (!stmt)
    return NULL;
  expanded_location at
    = expand_location (gimple_location (static_cast<gimple *> (stmt->handle)));
  return at.file && at.line
	   ? pg_format (arena, "%s:%d", lbasename (at.file), at.line)
	   : NULL;
}

/* A PHI has no location, so it takes that of the branch that decides it.  */

static const char *
locate_name (pg_arena *arena, const pg_change *change, pg_side side,
	     unsigned name)
{
  const pg_function *fn = change->functions[side];
  if (!pg_defining_phi (fn, name))
    return spell_location (arena, pg_defining_stmt (fn, name));
  unsigned head
    = change->dominators[side].immediate[fn->names[name].definition.block];
  return head == PG_NONE
	   ? NULL
	   : spell_location (arena, pg_last_stmt (&fn->blocks[head]));
}

static const char *
answer (pg_arena *arena, const pg_change *change, pg_source_question question,
	pg_source_item item)
{
  expression_writer writer (arena, change, item.side);
  if (question == PG_ASK_LOCATION)
    return item.stmt ? spell_location (arena, item.stmt)
		     : locate_name (arena, change, item.side, item.name);
  if (question == PG_ASK_COMPUTATION)
    return writer.computation (static_cast<gimple *> (item.stmt->handle)).text;
  if (question == PG_ASK_PLACE)
    return writer.value (static_cast<tree> (item.place->handle)).text;
  tree name = item.name < num_ssa_names ? ssa_name (item.name) : NULL_TREE;
  if (!name)
    return NULL;
  const char *text
    = question == PG_ASK_OPERAND ? NULL : writer.variable (name);
  if (text || question == PG_ASK_VARIABLE)
    return text;
  if (question == PG_ASK_RESULT && item.side == PG_BEFORE)
    text = destination (arena, change, item.name, 0);
  PG_FOR_EACH (other, item.others)
    if (*other < num_ssa_names && ssa_name (*other))
      writer.tell_apart_from (ssa_name (*other));
  return text ? text : writer.operand (writer.value (name));
}

void
set_source_hook ()
{
  pg_source_hook = [] (pg_arena *arena, const pg_change *change,
		       pg_source_question question, pg_source_item item) {
    /* Broken code may be beyond words, and the finding must stand.  */
    const char *text = NULL;
    trial::saved ().show (item.side);
    with_recovery ([&] { text = answer (arena, change, question, item); });
    trial::saved ().show (PG_AFTER);
    return text;
  };
}

} // namespace phiguard
