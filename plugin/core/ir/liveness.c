/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Names that share their storage form a partition, and none may be live where
   another is defined.  All virtual names share memory, so this load is wrong.

     # .MEM_2 = VDEF <.MEM_1>
     *p_3 = 0;
     # VUSE <.MEM_1>
     x_4 = *q_5;

   No copy can be put on an abnormal edge, so a PHI's result and its argument
   on such an edge share a register.  That makes this call wrong.

     bb 2:  x_1(ab) = ...;
     bb 3:  x_2(ab) = x_1(ab) + 1;
	    f (x_1(ab));
     bb 4:  x_3(ab) = PHI <x_1(ab)(2), x_2(ab)(3)>  */

#include "core/ir/ssa.h"

/* By name, LEAST has one in the same partition.  Lower it across each abnormal
   edge into BLOCK, and return whether that changed anything.  */

static bool
coalesce (const struct pg_block *block, unsigned *least)
{
  bool has_changed = false;
  for (unsigned p = 0; p < block->n_phis; p++)
    for (unsigned i = 0; i < block->n_preds && i < block->phis[p].n_arguments;
	 i++)
      {
	unsigned a = block->phis[p].result,
		 b = block->phis[p].arguments[i].name;
	if (block->preds[i]->kind != PG_EDGE_ABNORMAL || !b
	    || least[a] == least[b])
	  continue;
	least[a] = least[b] = least[a] < least[b] ? least[a] : least[b];
	has_changed = true;
      }
  return has_changed;
}

/* Few rounds are needed, since abnormal edges meet in a dispatcher.  */

static void
find_abnormal_partitions (struct pg_checker *checker)
{
  const struct pg_function *fn = checker->fn;
  unsigned *least = PG_RESERVE (checker->arena, unsigned, fn->n_names);
  for (unsigned name = 0; name < fn->n_names; name++)
    least[name] = name;
  for (bool has_changed = true; has_changed;)
    {
      has_changed = false;
      for (unsigned b = 0; b < fn->n_blocks; b++)
	has_changed |= coalesce (&fn->blocks[b], least);
    }
  for (unsigned name = 1; name < fn->n_names; name++)
    {
      unsigned **first = &checker->live_out[least[name]];
      if (least[name] != name && !*first)
	*first = PG_NEW (checker->arena, unsigned, fn->n_blocks);
      checker->live_out[name] = *first;
    }
}

void
pg_find_partitions (struct pg_checker *checker, bool checks_overlaps)
{
  const struct pg_function *fn = checker->fn;
  unsigned *memory = PG_NEW (checker->arena, unsigned, fn->n_blocks);
  checker->live_out = PG_NEW (checker->arena, unsigned *, fn->n_names);
  bool has_abnormal_names = false;
  for (unsigned name = 1; name < fn->n_names; name++)
    if (fn->names[name].is_virtual)
      checker->live_out[name] = memory;
    else
      has_abnormal_names |= fn->names[name].is_abnormal;
  if (has_abnormal_names && checks_overlaps)
    find_abnormal_partitions (checker);
}

/* The name of USE is live just after a definition of OTHER in block B.  Return
   whether they are in one partition.  */

static inline bool
meets (struct pg_checker *checker, const struct pg_violation *use,
       unsigned other, unsigned b)
{
  if (checker->live_out[other] != checker->live_out[use->name])
    return false;
  struct pg_violation overlap
    = { PG_ABNORMAL_OVERLAP, use->name, other, b, PG_NONE };
  if (other != use->name)
    PG_PUSH (checker->arena, checker->conflicts,
	     checker->fn->names[other].is_virtual ? *use : overlap);
  return true;
}

static inline void
mark_live_out (struct pg_checker *checker, unsigned name, unsigned b)
{
  if (checker->live_out[name][b] != name)
    PG_PUSH (checker->arena, checker->pending, b);
  checker->live_out[name][b] = name;
}

/* Follow the name of USE upwards from statement END of block B, until its
   partition is defined.  */

static void
walk_up (struct pg_checker *checker, const struct pg_violation *use,
	 unsigned b, unsigned end)
{
  const struct pg_block *block = &checker->fn->blocks[b];
  bool is_virtual = checker->fn->names[use->name].is_virtual, has_met = false;
  while (end--)
    {
      const struct pg_stmt *stmt = &block->stmts[end];
      if (stmt->memory_out && meets (checker, use, stmt->memory_out, b))
	return;
      for (unsigned d = 0; !is_virtual && d < stmt->n_defs; d++)
	has_met |= meets (checker, use, stmt->defs[d], b);
      if (has_met)
	return;
    }
  for (unsigned i = 0; i < block->n_phis; i++)
    has_met |= meets (checker, use, block->phis[i].result, b);
  for (unsigned i = 0; !has_met && i < block->n_preds; i++)
    if (pg_is_live (checker->dominators, block->preds[i]))
      mark_live_out (checker, use->name, block->preds[i]->source);
}

void
pg_check_liveness (struct pg_checker *checker, unsigned name, unsigned block,
		   unsigned index, unsigned edge_source)
{
  const struct pg_function *fn = checker->fn;
  struct pg_violation use = { PG_STALE_MEMORY, name, 0, block, edge_source };
  /* An uninitialised value needs no register.  */
  if (fn->names[name].is_uninitialized && !fn->names[name].is_virtual)
    return;
  if (edge_source == PG_NONE)
    walk_up (checker, &use, block, index);
  else
    mark_live_out (checker, name, edge_source);
  while (checker->pending.length)
    {
      unsigned b = checker->pending.at[--checker->pending.length];
      walk_up (checker, &use, b, fn->blocks[b].n_stmts);
    }
}
