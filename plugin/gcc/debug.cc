/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A debug statement must not change the code, so it has no say in a verdict.
   But a bad one crashes the compiler later on.  Resetting it costs the value
   of one variable in the debugger.  */

#include "gcc/debug.h"

#include "gcc/lower/skeleton.h"
#include "gcc/run/compat.h"

namespace phiguard
{

namespace
{

/* A point in a walk through one block.  */
struct position
{
  const pg_change &change;
  unsigned block;
  /* The names that statements have defined, so far in it.  */
  bitmap passed;
};

tree
find_unavailable_name (tree *operand, int *, void *data)
{
  const position &here = *static_cast<position *> (data);
  tree name = *operand;
  if (TREE_CODE (name) != SSA_NAME || SSA_NAME_IS_DEFAULT_DEF (name))
    return NULL_TREE;
  if (SSA_NAME_IN_FREE_LIST (name))
    return name;
  unsigned version = SSA_NAME_VERSION (name);
  pg_position def = here.change.functions[PG_AFTER]->names[version].definition;
  bool is_available = def.block == here.block
			? def.is_phi || bitmap_bit_p (here.passed, version)
			: def.block != PG_NONE
			    && pg_dominates (&here.change.dominators[PG_AFTER],
					     def.block, here.block);
  return is_available ? NULL_TREE : name;
}

/* Give a temporary the mode of its type, and return whether the value of BIND
   then has the mode of its variable.  */

bool
mend_modes (gimple *bind)
{
  tree variable = gimple_debug_bind_get_var (bind),
       value = gimple_debug_bind_get_value (bind);
  if (!is_scalar (TREE_TYPE (variable)))
    return true;
  if (TREE_CODE (variable) == DEBUG_EXPR_DECL)
    SET_DECL_MODE (variable, TYPE_MODE (TREE_TYPE (variable)));
  return CONSTANT_CLASS_P (value)
	 || TYPE_MODE (TREE_TYPE (value)) == TYPE_MODE (TREE_TYPE (variable));
}

void
mend_block (basic_block bb, position *here, bool is_touched)
{
  const pg_block &block = here->change.functions[PG_AFTER]->blocks[bb->index];
  const pg_stmt *next = block.stmts;
  for (gimple *stmt = bb_seq (bb); stmt; stmt = stmt->next)
    if (next < block.stmts + block.n_stmts && next->handle == stmt)
      {
	for (unsigned i = 0; i < next->n_defs; i++)
	  bitmap_set_bit (here->passed, next->defs[i]);
	next++;
      }
    else if (gimple_debug_bind_p (stmt)
	     && gimple_debug_bind_has_value_p (stmt))
      {
	tree *value = gimple_debug_bind_get_value_ptr (stmt);
	bool is_bad = walk_tree (value, find_unavailable_name, here, NULL)
		      || (is_touched && !mend_modes (stmt));
	if (is_bad)
	  gimple_debug_bind_reset_value (stmt);
	if (is_bad || (is_touched && !lists_its_uses (stmt)))
	  update_stmt (stmt);
      }
}

} // namespace

void
mend_debug_stmts (const pg_change &change, const checkpoint &saved)
{
  if (!MAY_HAVE_DEBUG_BIND_STMTS)
    return;
  auto_bitmap passed;
  basic_block bb;
  FOR_EACH_BB_FN (bb, cfun)
    if (pg_is_reachable (&change.dominators[PG_AFTER], bb->index))
      {
	position here = { change, static_cast<unsigned> (bb->index), passed };
	bitmap_clear (passed);
	mend_block (bb, &here, saved.block_touched (bb->index));
      }
}

} // namespace phiguard
