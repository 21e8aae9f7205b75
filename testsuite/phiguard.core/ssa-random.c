/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The SSA checker against the definitions, on random functions.  */

#include "core/ir/ssa.h"
#include "support/graph.h"

enum
{
  MAX_BLOCKS = 9,
  MAX_STMTS = 2,
  /* Each block can define one name by a PHI, and one by each statement.  */
  NAMES_PER_BLOCK = 1 + MAX_STMTS,
  PARAMETER = 1,
  FIRST_LOCAL,
  N_NAMES = FIRST_LOCAL + NAMES_PER_BLOCK * MAX_BLOCKS
};

static unsigned n_valid;

/* SLOT is 0 for the PHI, or else 1 more than the index of a statement.  */

static unsigned
name_at (unsigned block, unsigned slot)
{
  return FIRST_LOCAL + NAMES_PER_BLOCK * block + slot;
}

static void
add_definitions (struct pg_function *fn, unsigned b)
{
  struct pg_block *block = &fn->blocks[b];
  block->n_phis = random_below (2);
  block->phis = PG_NEW (arena, struct pg_phi, 1);
  *block->phis
    = (struct pg_phi){ name_at (b, 0), block->n_preds,
		       PG_NEW (arena, struct pg_argument, block->n_preds) };
  block->n_stmts = random_below (MAX_STMTS + 1);
  block->stmts = PG_NEW (arena, struct pg_stmt, MAX_STMTS);
  for (unsigned i = 0; i < block->n_stmts; i++)
    {
      unsigned *names = PG_NEW (arena, unsigned, 2);
      names[0] = name_at (b, 1 + i);
      block->stmts[i] = (struct pg_stmt){
	.n_defs = 1, .defs = names, .n_uses = 1, .uses = names + 1
      };
    }
}

/* Whether NAME may be used in block B just before SLOT.  */

static bool
is_available (const struct pg_function *fn, unsigned name, unsigned b,
	      unsigned slot)
{
  if (name == PARAMETER || !can_reach (fn, b))
    return true;
  unsigned home = (name - FIRST_LOCAL) / NAMES_PER_BLOCK;
  return pg_is_defined (fn, name) && dominates (fn, home, b)
	 && (home != b || name < name_at (b, slot));
}

static unsigned
choose_use (const struct pg_function *fn, unsigned b, unsigned slot)
{
  for (bool is_careless = one_in (10);;)
    {
      unsigned name = PARAMETER + random_below (name_at (fn->n_blocks, 0) - 1);
      if (is_careless || is_available (fn, name, b, slot))
	return name;
    }
}

static void
expect_report (const struct pg_function *fn, const pg_violations *found,
	       unsigned name, unsigned block, unsigned edge_source)
{
  bool is_reported = false;
  PG_FOR_EACH (violation, *found)
    is_reported |= violation->name == name && violation->block == block
		   && violation->edge_source == edge_source
		   && violation->kind
			== (pg_is_defined (fn, name) ? PG_NOT_DOMINATED
						     : PG_NO_DEFINITION);
  EXPECT (is_reported);
}

/* Expect each bad use in block B to be in FOUND, and return how many there
   are.  */

static unsigned
expect_bad_uses (const struct pg_function *fn, unsigned b,
		 const pg_violations *found)
{
  const struct pg_block *block = &fn->blocks[b];
  unsigned count = 0;
  for (unsigned i = 0; i < block->n_phis * block->n_preds; i++)
    {
      unsigned name = block->phis->arguments[i].name;
      unsigned source = block->preds[i]->source;
      if (block->preds[i]->is_dead
	  || is_available (fn, name, source, NAMES_PER_BLOCK))
	continue;
      expect_report (fn, found, name, b, source);
      count++;
    }
  for (unsigned i = 0; i < block->n_stmts; i++)
    if (!is_available (fn, block->stmts[i].uses[0], b, 1 + i))
      {
	expect_report (fn, found, block->stmts[i].uses[0], b, PG_NONE);
	count++;
      }
  return count;
}

static void
check_uses (void)
{
  struct pg_function *fn = random_graph (MAX_BLOCKS, N_NAMES);
  fn->names[PARAMETER].is_default = true;
  for (unsigned b = 1; b < fn->n_blocks; b++)
    add_definitions (fn, b);
  pg_find_definitions (fn);
  for (unsigned b = 1; b < fn->n_blocks; b++)
    {
      const struct pg_block *block = &fn->blocks[b];
      for (unsigned i = 0; i < block->n_preds; i++)
	block->phis->arguments[i].name
	  = choose_use (fn, block->preds[i]->source, NAMES_PER_BLOCK);
      for (unsigned i = 0; i < block->n_stmts; i++)
	block->stmts[i].uses[0] = choose_use (fn, b, 1 + i);
    }

  struct pg_dominators dominators = pg_find_dominators (arena, fn);
  pg_violations found = pg_check_ssa (arena, fn, &dominators, true);
  unsigned n_bad = 0;
  for (unsigned b = 1; b < fn->n_blocks; b++)
    n_bad += expect_bad_uses (fn, b, &found);
  EXPECT (found.length == n_bad);
  n_valid += !n_bad;
}

static void
exactly_the_bad_uses_are_reported (void)
{
  unsigned n = for_each_seed (5000, check_uses);
  expect_share ("valid", n_valid, n, 25);
  expect_share ("broken", n - n_valid, n, 25);
}

/* Whether every virtual operand is right on all paths that come to block B
   with memory in STATE.  An operand that is still 0 is set to what the first
   path brings.  */

static bool
follow_memory (const struct pg_function *fn, unsigned b, unsigned state,
	       bool (*is_visited)[N_NAMES])
{
  if (is_visited[b][state])
    return true;
  is_visited[b][state] = true;
  const struct pg_block *block = &fn->blocks[b];
  bool is_right = true;
  for (unsigned i = 0; i < block->n_stmts; i++)
    {
      struct pg_stmt *stmt = &block->stmts[i];
      stmt->memory_in = stmt->memory_in ? stmt->memory_in : state;
      is_right &= stmt->memory_in == state;
      state = stmt->memory_out ? stmt->memory_out : state;
    }
  for (unsigned i = 0; i < block->n_succs; i++)
    {
      const struct pg_edge *edge = block->succs[i];
      const struct pg_block *next = &fn->blocks[edge->target];
      if (edge->is_dead)
	continue;
      if (next->n_phis)
	{
	  unsigned *name = &next->phis->arguments[edge->index].name;
	  *name = *name ? *name : state;
	  is_right &= *name == state;
	}
      is_right &= follow_memory (fn, edge->target,
				 next->n_phis ? next->phis->result : state,
				 is_visited);
    }
  return is_right;
}

static void
check_memory (void)
{
  struct pg_function *fn = random_graph (MAX_BLOCKS, N_NAMES);
  fn->names[PARAMETER].is_default = true;
  for (unsigned name = PARAMETER; name < N_NAMES; name++)
    fn->names[name].is_virtual = true;
  for (unsigned b = 1; b < fn->n_blocks; b++)
    {
      struct pg_block *block = &fn->blocks[b];
      add_definitions (fn, b);
      block->n_phis = block->n_preds > 1 && !one_in (3);
      for (unsigned i = 0; i < block->n_stmts; i++)
	block->stmts[i]
	  = (struct pg_stmt){ .memory_out
			      = one_in (2) ? name_at (b, 1 + i) : 0 };
    }
  pg_find_definitions (fn);

  bool is_visited[MAX_BLOCKS][N_NAMES] = { 0 };
  bool is_valid = follow_memory (fn, PG_ENTRY_BLOCK, PARAMETER, is_visited);
  struct pg_dominators dominators = pg_find_dominators (arena, fn);
  EXPECT (is_valid == !pg_check_ssa (arena, fn, &dominators, true).length);
  n_valid += is_valid;
}

static void
virtual_operands_are_right_on_all_paths_or_reported (void)
{
  unsigned n = for_each_seed (10000, check_memory);
  expect_share ("valid", n_valid, n, 25);
  expect_share ("broken", n - n_valid, n, 25);
}

int
main (void)
{
  RUN (exactly_the_bad_uses_are_reported);
  RUN (virtual_operands_are_right_on_all_paths_or_reported);
}
