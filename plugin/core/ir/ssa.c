/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The invariants of SSA form, one function each.  A PHI uses its argument at
   the end of the block that the edge comes from, so all the PHIs of a block
   act at once.  Code that cannot be reached is not checked.  */

#include "core/ir/ssa.h"

struct checker
{
  struct pg_arena *arena;
  const struct pg_function *fn;
  const struct pg_dominators *dominators;
  pg_violations found;
};

static void
report (struct checker *checker, enum pg_violation_kind kind, unsigned name,
	unsigned block, unsigned edge_source)
{
  struct pg_violation violation = { kind, name, 0, block, edge_source };
  PG_PUSH (checker->arena, checker->found, violation);
}

static bool
is_checked (const struct checker *checker, unsigned name)
{
  return name
	 && !(checker->fn->memory_awaits_renaming
	      && checker->fn->names[name].is_virtual);
}

/* A name is defined once, and has not been released.  */

static inline void
check_definition (struct checker *checker, unsigned name,
		  struct pg_position here)
{
  if (!is_checked (checker, name))
    return;
  const struct pg_name *info = &checker->fn->names[name];
  if (info->is_released)
    report (checker, PG_RELEASED_NAME, name, here.block, PG_NONE);
  else if (info->is_default || info->definition.block != here.block
	   || info->definition.index != here.index
	   || info->definition.is_phi != here.is_phi)
    report (checker, PG_SECOND_DEFINITION, name, here.block, PG_NONE);
}

/* A definition dominates its uses.  The use is by statement INDEX of BLOCK,
   or if INDEX is PG_NONE by a PHI, on the edge from EDGE_SOURCE.  Here x_2
   is valid, but would not be on the edge from bb 2.

     bb 2:  if (c_1) goto bb 3; else goto bb 4;
     bb 3:  x_2 = ...;
     bb 4:  y_3 = PHI <0(2), x_2(3)>  */

static inline void
check_use (struct checker *checker, unsigned name, unsigned block,
	   unsigned index, unsigned edge_source)
{
  const struct pg_name *info = &checker->fn->names[name];
  if (!is_checked (checker, name) || info->is_default)
    return;
  struct pg_position def = info->definition;
  unsigned used_in = edge_source == PG_NONE ? block : edge_source;
  if (info->is_released)
    report (checker, PG_RELEASED_NAME, name, block, edge_source);
  else if (def.block == PG_NONE)
    report (checker, PG_NO_DEFINITION, name, block, edge_source);
  else if (def.block == used_in
	     ? !def.is_phi && def.index >= index
	     : !pg_dominates (checker->dominators, def.block, used_in))
    report (checker, PG_NOT_DOMINATED, name, block, edge_source);
}

/* A PHI has one argument for each incoming edge.  */

static void
check_phi (struct checker *checker, unsigned b, unsigned index)
{
  const struct pg_block *block = &checker->fn->blocks[b];
  const struct pg_phi *phi = &block->phis[index];
  if (!is_checked (checker, phi->result))
    return;
  check_definition (checker, phi->result,
		    (struct pg_position){ b, index, true });
  if (phi->n_arguments != block->n_preds)
    {
      report (checker, PG_WRONG_ARITY, phi->result, b, PG_NONE);
      return;
    }
  for (unsigned i = 0; i < block->n_preds; i++)
    {
      struct pg_argument argument = phi->arguments[i];
      unsigned source = block->preds[i]->source;
      if (!pg_is_live (checker->dominators, block->preds[i]))
	continue;
      if (!argument.name && !argument.constant)
	report (checker, PG_WRONG_ARITY, phi->result, b, source);
      check_use (checker, argument.name, b, PG_NONE, source);
    }
}

static void
check_stmt (struct checker *checker, unsigned block, unsigned index)
{
  const struct pg_stmt *stmt = &checker->fn->blocks[block].stmts[index];
  struct pg_position here = { block, index, false };
  for (unsigned i = 0; i < stmt->n_uses; i++)
    check_use (checker, stmt->uses[i], block, index, PG_NONE);
  check_use (checker, stmt->memory_in, block, index, PG_NONE);
  for (unsigned i = 0; i < stmt->n_defs; i++)
    check_definition (checker, stmt->defs[i], here);
  check_definition (checker, stmt->memory_out, here);
}

static const struct pg_phi *
find_memory_phi (const struct pg_function *fn, const struct pg_block *block)
{
  for (unsigned i = 0; i < block->n_phis; i++)
    if (fn->names[block->phis[i].result].is_virtual)
      return &block->phis[i];
  return NULL;
}

/* The state of memory in a block is 0 if nothing was stored yet, and PG_NONE
   if its predecessors disagree, which is fine until memory is used.  */

struct memory_flow
{
  bool is_known;
  unsigned entering, leaving;
};

/* The state on entry to a block without a virtual PHI, by what is known.  */

static unsigned
memory_on_entry (const struct pg_block *block, const struct memory_flow *flows)
{
  unsigned state = 0;
  bool first = true;
  for (unsigned i = 0; i < block->n_preds; i++)
    {
      const struct memory_flow *flow = &flows[block->preds[i]->source];
      if (block->preds[i]->is_dead || !flow->is_known)
	continue;
      state = first || state == flow->leaving ? flow->leaving : PG_NONE;
      first = false;
    }
  return state;
}

static bool
is_current (const struct checker *checker, unsigned name, unsigned state)
{
  return state ? name == state : checker->fn->names[name].is_default;
}

/* Follow memory through block B.  Return true if that shows a block to have
   been entered with the wrong state, as a back edge can.  */

static bool
follow_memory (struct checker *checker, unsigned b, struct memory_flow *flows)
{
  const struct pg_function *fn = checker->fn;
  const struct pg_block *block = &fn->blocks[b];
  const struct pg_phi *phi = find_memory_phi (fn, block);
  unsigned state = phi ? phi->result : memory_on_entry (block, flows);
  flows[b].entering = state;
  for (unsigned i = 0; i < block->n_stmts; i++)
    {
      const struct pg_stmt *stmt = &block->stmts[i];
      if (stmt->memory_in && !is_current (checker, stmt->memory_in, state))
	report (checker, PG_STALE_MEMORY, stmt->memory_in, b, PG_NONE);
      if (stmt->memory_out)
	state = stmt->memory_out;
    }
  flows[b].leaving = state;
  flows[b].is_known = true;

  bool has_disagreed = false;
  for (unsigned i = 0; i < block->n_succs; i++)
    {
      const struct pg_edge *edge = block->succs[i];
      const struct memory_flow *next = &flows[edge->target];
      if (edge->is_dead)
	continue;
      phi = find_memory_phi (fn, &fn->blocks[edge->target]);
      unsigned name = phi ? phi->arguments[edge->index].name : 0;
      if (name && !is_current (checker, name, state))
	report (checker, PG_STALE_MEMORY, name, edge->target, b);
      has_disagreed |= !phi && next->is_known && next->entering != state
		       && next->entering != PG_NONE;
    }
  return has_disagreed;
}

/* Each virtual operand names the latest state of memory, as this load does
   not.

     # .MEM_2 = VDEF <.MEM_1>
     *p_3 = 0;
     # VUSE <.MEM_1>
     x_4 = *q_5;  */

static void
check_memory_chain (struct checker *checker)
{
  const struct pg_dominators *dominators = checker->dominators;
  struct memory_flow *flows
    = PG_NEW (checker->arena, struct memory_flow, checker->fn->n_blocks);
  for (bool again = true; again;)
    {
      again = false;
      checker->found.length = 0;
      for (unsigned n = dominators->n_reachable; n-- > 0;)
	again |= follow_memory (checker, dominators->postorder[n], flows);
    }
}

pg_violations
pg_check_ssa (struct pg_arena *arena, const struct pg_function *fn,
	      const struct pg_dominators *dominators)
{
  struct checker checker = { arena, fn, dominators, { 0 } };
  for (unsigned n = dominators->n_reachable; n-- > 0;)
    {
      unsigned b = dominators->postorder[n];
      for (unsigned i = 0; i < fn->blocks[b].n_phis; i++)
	check_phi (&checker, b, i);
      for (unsigned i = 0; i < fn->blocks[b].n_stmts; i++)
	check_stmt (&checker, b, i);
    }
  if (!checker.found.length && !fn->memory_awaits_renaming)
    check_memory_chain (&checker);
  return checker.found;
}
