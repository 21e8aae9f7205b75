/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The invariants of SSA form, one function each.  A PHI uses its argument at
   the end of the block that the edge comes from, so all the PHIs of a block
   act at once.  Code that cannot be reached is not checked.  */

#include "core/ir/ssa.h"

static void
report (struct pg_checker *checker, enum pg_violation_kind kind, unsigned name,
	unsigned block, unsigned edge_source)
{
  struct pg_violation violation = { kind, name, 0, block, edge_source };
  PG_PUSH (checker->arena, checker->found, violation);
}

static bool
is_checked (const struct pg_checker *checker, unsigned name)
{
  return name
	 && !(checker->fn->memory_awaits_renaming
	      && checker->fn->names[name].is_virtual);
}

/* A name is defined once, and has not been released.  */

static inline void
check_definition (struct pg_checker *checker, unsigned name,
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

static inline __attribute__ ((always_inline)) void
check_use (struct pg_checker *checker, unsigned name, unsigned block,
	   unsigned index, unsigned edge_source)
{
  const struct pg_name *info = &checker->fn->names[name];
  struct pg_position use
    = { edge_source == PG_NONE ? block : edge_source, index, false };
  if (!is_checked (checker, name))
    return;
  if (!info->is_default
      && (info->is_released
	  || !pg_precedes (checker->dominators, info->definition, use)))
    report (checker,
	    info->is_released			? PG_RELEASED_NAME
	    : pg_is_defined (checker->fn, name) ? PG_NOT_DOMINATED
						: PG_NO_DEFINITION,
	    name, block, edge_source);
  else if (checker->live_out[name])
    pg_check_liveness (checker, name, block, index, edge_source);
}

/* A PHI has one argument for each incoming edge.  */

static void
check_phi (struct pg_checker *checker, unsigned b, unsigned index)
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
check_stmts (struct pg_checker *checker, unsigned b)
{
  const struct pg_block *block = &checker->fn->blocks[b];
  /* The latest virtual operand, which has been checked.  */
  unsigned memory = 0;
  for (unsigned index = 0; index < block->n_stmts; index++)
    {
      const struct pg_stmt *stmt = &block->stmts[index];
      struct pg_position here = { b, index, false };
      for (unsigned i = 0; i < stmt->n_uses; i++)
	check_use (checker, stmt->uses[i], b, index, PG_NONE);
      if (stmt->memory_in && stmt->memory_in != memory)
	check_use (checker, memory = stmt->memory_in, b, index, PG_NONE);
      for (unsigned i = 0; i < stmt->n_defs; i++)
	check_definition (checker, stmt->defs[i], here);
      if (stmt->memory_out)
	check_definition (checker, memory = stmt->memory_out, here);
    }
}

pg_violations
pg_check_ssa (struct pg_arena *arena, const struct pg_function *fn,
	      const struct pg_dominators *dominators, bool checks_overlaps)
{
  struct pg_checker checker = { arena, fn, .dominators = dominators };
  pg_find_partitions (&checker, checks_overlaps);
  for (unsigned n = dominators->n_reachable; n-- > 0;)
    {
      unsigned b = dominators->postorder[n];
      for (unsigned i = 0; i < fn->blocks[b].n_phis; i++)
	check_phi (&checker, b, i);
      check_stmts (&checker, b);
    }
  /* These come last, since they often follow from the others.  */
  PG_FOR_EACH (conflict, checker.conflicts)
    PG_PUSH (arena, checker.found, *conflict);
  return checker.found;
}
