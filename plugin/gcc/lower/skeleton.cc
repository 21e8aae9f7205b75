/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Lowers blocks, edges, definitions and uses.  Uses are read from the operands
   themselves, not from the caches that a faulty pass may have left stale.  */

#include "gcc/lower/skeleton.h"

namespace phiguard
{

/* The last name stands for a virtual operand that awaits renaming.  */

pg_function *
blank_function (pg_arena *arena, unsigned n_blocks, unsigned n_versions)
{
  pg_function *fn = allocate<pg_function> (arena);
  fn->n_blocks = n_blocks;
  fn->blocks = allocate<pg_block> (arena, n_blocks);
  fn->n_names = n_versions + 1;
  fn->names = reserve<pg_name> (arena, fn->n_names);
  pg_name blank = {};
  fn->names[0] = fn->names[n_versions] = blank;
  blank.is_released = true;
  std::fill (fn->names + 1, fn->names + n_versions, blank);
  fn->names[n_versions].is_virtual = true;
  return fn;
}

static inline unsigned
number (const pg_function *fn, tree operand)
{
  if (!operand)
    return 0;
  if (TREE_CODE (operand) == SSA_NAME)
    return SSA_NAME_VERSION (operand);
  return operand == gimple_vop (cfun) ? fn->n_names - 1 : 0;
}

static void find_inner_uses (tree operand, vec<unsigned> *uses);

static inline __attribute__ ((always_inline)) void
find_uses (tree operand, vec<unsigned> *uses)
{
  if (!operand)
    return;
  if (TREE_CODE (operand) == SSA_NAME)
    uses->safe_push (SSA_NAME_VERSION (operand));
  else if (!CONSTANT_CLASS_P (operand) && !DECL_P (operand))
    find_inner_uses (operand, uses);
}

static __attribute__ ((noinline)) void
find_inner_uses (tree operand, vec<unsigned> *uses)
{
  if (EXPR_P (operand))
    for (int i = 0, length = TREE_OPERAND_LENGTH (operand); i < length; i++)
      find_uses (TREE_OPERAND (operand, i), uses);
  else if (TREE_CODE (operand) == TREE_LIST)
    find_uses (TREE_VALUE (operand), uses);
  else if (TREE_CODE (operand) == CONSTRUCTOR)
    for (unsigned i = 0; i < CONSTRUCTOR_NELTS (operand); i++)
      find_uses (CONSTRUCTOR_ELT (operand, i)->value, uses);
}

static inline void
lower_stmt (pg_arena *arena, const pg_function *fn, gimple *stmt,
	    pg_stmt *lowered)
{
  /* The outputs come first, also in an asm.  */
  gasm *assembly = dyn_cast<gasm *> (stmt);
  unsigned n_outputs = assembly
			 ? gimple_asm_noutputs (assembly)
			 : is_gimple_assign (stmt) || is_gimple_call (stmt);
  unsigned n_ops = gimple_num_ops (stmt);
  tree *ops = n_ops ? gimple_ops (stmt) : NULL;
  auto_vec<unsigned, 16> defs, uses;
  for (unsigned i = 0; i < n_outputs; i++)
    {
      tree output = assembly ? TREE_VALUE (ops[i]) : ops[i];
      find_uses (output,
		 output && TREE_CODE (output) == SSA_NAME ? &defs : &uses);
    }
  for (unsigned i = n_outputs; i < n_ops; i++)
    find_uses (ops[i], &uses);

  *lowered = {};
  lowered->handle = stmt;
  lowered->n_defs = defs.length ();
  lowered->n_uses = uses.length ();
  lowered->defs = reserve<unsigned> (arena, lowered->n_defs + lowered->n_uses);
  lowered->uses = lowered->defs + lowered->n_defs;
  for (unsigned i = 0; i < lowered->n_defs; i++)
    lowered->defs[i] = defs[i];
  for (unsigned i = 0; i < lowered->n_uses; i++)
    lowered->uses[i] = uses[i];
  lowered->memory_in = number (fn, gimple_vuse (stmt));
  lowered->memory_out = number (fn, gimple_vdef (stmt));
}

static bool
does_something (const gimple *stmt)
{
  enum gimple_code code = gimple_code (stmt);
  return code != GIMPLE_DEBUG && code != GIMPLE_LABEL && code != GIMPLE_NOP
	 && code != GIMPLE_PREDICT;
}

static void
lower_stmts (pg_arena *arena, const pg_function *fn, basic_block bb)
{
  pg_block *lowered = &fn->blocks[bb->index];
  for (gimple *stmt = bb_seq (bb); stmt; stmt = stmt->next)
    lowered->n_stmts += does_something (stmt);
  pg_stmt *next = lowered->stmts = reserve<pg_stmt> (arena, lowered->n_stmts);
  for (gimple *stmt = bb_seq (bb); stmt; stmt = stmt->next)
    if (does_something (stmt))
      {
	lower_stmt (arena, fn, stmt, next++);
	lowered->is_conditional = gimple_code (stmt) == GIMPLE_COND;
	lowered->is_switch = gimple_code (stmt) == GIMPLE_SWITCH;
      }
}

static void
lower_phis (pg_arena *arena, const pg_function *fn, basic_block bb)
{
  pg_block *lowered = &fn->blocks[bb->index];
  for (gimple *phi = phi_nodes (bb); phi; phi = phi->next)
    lowered->n_phis++;
  if (!lowered->n_phis)
    return;
  pg_phi *next = lowered->phis = reserve<pg_phi> (arena, lowered->n_phis);
  for (gimple *phi = phi_nodes (bb); phi; phi = phi->next, next++)
    {
      next->result = number (fn, gimple_phi_result (phi));
      next->n_arguments = gimple_phi_num_args (phi);
      next->arguments = reserve<pg_argument> (arena, next->n_arguments);
      for (unsigned i = 0; i < next->n_arguments; i++)
	{
	  tree argument = gimple_phi_arg_def (phi, i);
	  unsigned name = number (fn, argument);
	  next->arguments[i] = { name, name ? NULL_TREE : argument };
	}
    }
}

static pg_edge_kind
kind_of_edge (edge e)
{
  return e->flags & EDGE_EH	       ? PG_EDGE_EH
	 : e->flags & EDGE_ABNORMAL    ? PG_EDGE_ABNORMAL
	 : e->flags & EDGE_TRUE_VALUE  ? PG_EDGE_TRUE
	 : e->flags & EDGE_FALSE_VALUE ? PG_EDGE_FALSE
				       : PG_EDGE_PLAIN;
}

/* The function's own map of labels is not that of the old code.  An asm with
   more than 30 of them is an error.  */

static uint32_t
labels_of_edge (const gasm *jump, edge e)
{
  uint32_t labels = e->flags & EDGE_FALLTHRU ? 1U << 31 : 0;
  for (gimple *stmt = bb_seq (e->dest); stmt && is_a<glabel *> (stmt);
       stmt = stmt->next)
    for (unsigned i = 0; i < MIN (gimple_asm_nlabels (jump), 31); i++)
      if (TREE_VALUE (gimple_asm_label_op (jump, i)) == gimple_op (stmt, 0))
	labels |= 1U << i;
  return labels;
}

/* The lists of predecessors are filled in later.  */

static void
lower_edges (pg_arena *arena, basic_block bb, pg_block &lowered)
{
  lowered.n_preds = EDGE_COUNT (bb->preds);
  lowered.n_succs = EDGE_COUNT (bb->succs);
  lowered.preds
    = allocate<pg_edge *> (arena, lowered.n_preds + lowered.n_succs);
  lowered.succs = lowered.preds + lowered.n_preds;
  pg_edge *edges = reserve<pg_edge> (arena, lowered.n_succs);
  const pg_stmt *last = pg_last_stmt (&lowered);
  gasm *jump
    = last ? dyn_cast<gasm *> (static_cast<gimple *> (last->handle)) : NULL;
  for (unsigned i = 0; i < lowered.n_succs; i++)
    {
      edge e = EDGE_SUCC (bb, i);
      edges[i]
	= { static_cast<unsigned> (bb->index),
	    static_cast<unsigned> (e->dest->index),
	    e->dest_idx,
	    kind_of_edge (e),
	    false,
	    jump && gimple_asm_nlabels (jump) ? labels_of_edge (jump, e) : 0 };
      lowered.succs[i] = &edges[i];
    }
}

static void
lower_name (tree name, pg_name &lowered)
{
  tree variable = SSA_NAME_VAR (name);
  lowered.is_released = false;
  lowered.is_default = SSA_NAME_IS_DEFAULT_DEF (name);
  lowered.is_virtual = virtual_operand_p (name);
  lowered.is_abnormal = SSA_NAME_OCCURS_IN_ABNORMAL_PHI (name);
  lowered.is_uninitialized = lowered.is_default && !lowered.is_virtual
			     && variable && VAR_P (variable)
			     && !DECL_HARD_REGISTER (variable);
  lowered.is_indeterminate = lowered.is_uninitialized || is_filler (name);
}

static void
lower_loops (pg_arena *arena, pg_function *fn)
{
  fn->n_loops = number_of_loops (cfun);
  fn->loops = allocate<pg_loop> (arena, fn->n_loops);
  for (unsigned i = 0; i < fn->n_loops; i++)
    {
      pg_loop &lowered = fn->loops[i];
      class loop *loop = get_loop (cfun, i);
      lowered.header = loop && loop->header ? loop->header->index : PG_NONE;
      if (!loop)
	continue;
      lowered.parent = loop_outer (loop) ? loop_outer (loop)->num : 0;
      lowered.is_finite = loop->finite_p;
      lowered.is_parallel = loop->safelen > 1 || loop->can_be_parallel;
      lowered.has_bound = loop->any_upper_bound;
      lowered.bound = loop->any_upper_bound
			  && wi::fits_uhwi_p (loop->nb_iterations_upper_bound)
			? loop->nb_iterations_upper_bound.to_uhwi ()
			: UINT64_MAX;
    }
}

void
lower_code (pg_arena *arena, pg_function *fn, const tree *names,
	    unsigned n_names)
{
  for (unsigned version = 1; version < n_names; version++)
    if (names[version])
      lower_name (names[version], fn->names[version]);
  basic_block bb;
  FOR_ALL_BB_FN (bb, cfun)
    {
      pg_block &lowered = fn->blocks[bb->index];
      if (!lowered.exists)
	{
	  lower_phis (arena, fn, bb);
	  lower_stmts (arena, fn, bb);
	}
      lowered.exists = true;
      lowered.loop = bb->loop_father ? bb->loop_father->num : 0;
      lower_edges (arena, bb, lowered);
    }
  for (unsigned b = 0; b < fn->n_blocks; b++)
    for (unsigned i = 0; i < fn->blocks[b].n_succs; i++)
      {
	pg_edge *e = fn->blocks[b].succs[i];
	fn->blocks[e->target].preds[e->index] = e;
      }
  lower_loops (arena, fn);
  fn->memory_awaits_renaming = cfun->gimple_df->rename_vops;
  pg_find_definitions (fn);
}

/* Mark the edge that a constant branch at the end of BLOCK does not take.  */

static void
decide_branch (const pg_block &block)
{
  if (!block.is_conditional || block.stmts[block.n_stmts - 1].n_uses)
    return;
  gcond *cond = static_cast<gcond *> (block.stmts[block.n_stmts - 1].handle);
  tree lhs = gimple_cond_lhs (cond), rhs = gimple_cond_rhs (cond);
  tree_code code = gimple_cond_code (cond);
  if (TREE_CODE (lhs) != INTEGER_CST || TREE_CODE (rhs) != INTEGER_CST
      || (code != EQ_EXPR && code != NE_EXPR))
    return;
  bool is_true = tree_int_cst_equal (lhs, rhs) == (code == EQ_EXPR);
  for (unsigned i = 0; i < block.n_succs; i++)
    block.succs[i]->is_dead
      = block.succs[i]->kind == (is_true ? PG_EDGE_FALSE : PG_EDGE_TRUE);
}

/* The statements that are now in changed blocks, with their old ids or
   PG_NONE.  */
typedef hash_map<void *, unsigned> id_map;

static void
lower_before (pg_function *fn, pg_change *change, checkpoint *saved,
	      oracle *answers, id_map *ids)
{
  const vec<tree> &names = saved->old_names;
  lower_code (change->arena, fn, names.address (), names.length ());
  fn->memory_awaits_renaming = false;
  /* The facts of a wide boolean depend on its definition.  */
  for (tree name : names)
    if (name
	&& (saved->change_of_name (SSA_NAME_VERSION (name))
	      != name_change::none
	    || (TREE_CODE (TREE_TYPE (name)) == BOOLEAN_TYPE
		&& TYPE_PRECISION (TREE_TYPE (name)) > 1)))
      answers->describe_old_name (name);
  for (unsigned b = 0; b < fn->n_blocks; b++)
    {
      const pg_block &block = fn->blocks[b];
      decide_branch (block);
      for (unsigned i = 0; i < block.n_stmts; i++)
	{
	  pg_stmt &stmt = block.stmts[i];
	  stmt.id = stmt.former_id = change->n_stmt_ids++;
	  if (!saved->block_changed (b))
	    continue;
	  gimple *code = static_cast<gimple *> (stmt.handle);
	  unsigned *old_id = ids->get (code);
	  if (old_id)
	    *old_id = stmt.id;
	  stmt.is_edited = old_id && saved->edited_stmts.contains (code);
	  if ((stmt.is_edited || !old_id)
	      && answers->meaning (&stmt)->kind == PG_EFFECT)
	    answers->outline (&stmt);
	}
    }
}

static void
lower_after (pg_function *fn, pg_change *change, checkpoint *saved,
	     id_map *ids)
{
  basic_block bb;
  FOR_ALL_BB_FN (bb, cfun)
    if (!saved->block_changed (bb->index))
      fn->blocks[bb->index] = change->functions[PG_BEFORE]->blocks[bb->index];
  lower_code (change->arena, fn, vec_safe_address (SSANAMES (cfun)),
	      num_ssa_names);
  FOR_ALL_BB_FN (bb, cfun)
    {
      bool has_changed = saved->block_changed (bb->index);
      const pg_block &block = fn->blocks[bb->index];
      decide_branch (block);
      for (unsigned i = 0; has_changed && i < block.n_stmts; i++)
	{
	  pg_stmt &stmt = block.stmts[i];
	  stmt.former_id = *ids->get (stmt.handle);
	  stmt.is_edited = saved->edited_stmts.contains (
	    static_cast<gimple *> (stmt.handle));
	  stmt.id = stmt.former_id != PG_NONE && !stmt.is_edited
		      ? stmt.former_id
		      : change->n_stmt_ids++;
	}
    }
  for (unsigned version = 1; version < fn->n_names; version++)
    fn->names[version].has_new_facts
      = saved->change_of_name (version) >= name_change::new_facts;
}

void
lower_change (pg_change *change, checkpoint *saved, oracle *answers)
{
  unsigned n_blocks
    = MAX (static_cast<unsigned> (last_basic_block_for_fn (cfun)),
	   saved->old_blocks.length ());
  unsigned n_versions = MAX (num_ssa_names, saved->old_names.length ());
  pg_function *before = blank_function (change->arena, n_blocks, n_versions);
  pg_function *after = blank_function (change->arena, n_blocks, n_versions);
  change->functions[PG_BEFORE] = before;
  change->functions[PG_AFTER] = after;

  id_map ids;
  basic_block bb;
  FOR_EACH_BB_FN (bb, cfun)
    if (saved->block_changed (bb->index))
      for (gimple *stmt = bb_seq (bb); stmt; stmt = stmt->next)
	if (does_something (stmt))
	  ids.put (stmt, PG_NONE);

  saved->show (PG_BEFORE);
  lower_before (before, change, saved, answers, &ids);
  saved->show (PG_AFTER);
  unsigned first_new_id = change->n_stmt_ids;
  lower_after (after, change, saved, &ids);
  audit (change, *saved, first_new_id);
}

} // namespace phiguard
