/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A careless pass.  Each edit is tried on one block, and returns whether it
   applied.  Edits may break SSA form, but keep the graph and types sound.  */

#include "site.h"

/* A name of TYPE that SITE or a neighbour mentions, or a constant.  */

static struct operand
nearby_value (const struct site *site, char type)
{
  for (unsigned tries = 0; tries < 8; tries++)
    {
      const struct block *block
	= &site->program->blocks[site->number - random_below (3)];
      const struct insn *insn = &block->insns[random_below (block->n_insns)];
      struct operand operand
	= one_in (3) ? insn->result : insn->operands[random_below (2)];
      if (operand.kind == type)
	return operand;
    }
  return random_constant ();
}

static struct operand
argument_of (const struct site *site, const struct insn *phi, unsigned side)
{
  return phi->operands[phi->sources[0] != site->sides[side]];
}

/* Compute before the branch at SITE something like the value of PHI.  */

static struct operand
replace_phi (const struct site *site, const struct insn *phi)
{
  static const enum opcode guesses[] = { OP_MIN, OP_MAX, OP_AND, OP_OR };
  struct operand a = argument_of (site, phi, 0),
		 b = argument_of (site, phi, 1);
  if (one_in (4))
    return one_in (2) ? a : b;
  struct insn insn = { ONE_OF (guesses), .operands = { a, b } };
  if (can_hold_address (phi->result.kind))
    insn.opcode = one_in (2) ? OP_MIN : OP_MAX;
  if (!one_in (3))
    {
      struct insn test = site->block->insns[site->block->n_insns - 1];
      test.is_branch = false;
      test.result = fresh_name (site, 'b');
      if (one_in (6))
	test.opcode = OP_LT + random_below (4);
      insert_before_branch (site->block, test);
      insn = (struct insn){ OP_SELECT, .operands = { test.result, a, b } };
    }
  insn.result = fresh_name (site, phi->result.kind);
  insert_before_branch (site->block, insn);
  return insn.result;
}

static bool
decide_branch (const struct site *site)
{
  struct block *block = site->block;
  if (block->n_jumps != 2)
    return false;
  bool is_taken = one_in (2);
  block->insns[block->n_insns - 1]
    = (struct insn){ is_taken ? OP_EQ : OP_NE, true,
		     .operands = { { CONSTANT, 0 }, { CONSTANT, 0 } } };
  block->jumps[0].is_dead = !is_taken;
  block->jumps[1].is_dead = is_taken;
  return true;
}

static bool
flatten (const struct site *site)
{
  if (!site->join)
    return false;
  for (unsigned side = 0; side < 2; side++)
    for (struct block *arm = arm_of (site, side); arm && arm->n_insns;)
      insert_before_branch (site->block, take (arm, 0));
  bool removes_arms = one_in (2);
  for (unsigned i = 0; i < count_phis (site->join); i++)
    {
      struct insn *phi = &site->join->insns[i];
      phi->operands[0] = phi->operands[1] = replace_phi (site, phi);
      if (removes_arms)
	*phi = (struct insn){ OP_PHI,
			      false,
			      phi->result,
			      { phi->operands[0] },
			      .sources = { site->number } };
    }
  if (!removes_arms)
    return decide_branch (site);

  for (unsigned side = 0; side < 2; side++)
    if (arm_of (site, side))
      *arm_of (site, side) = (struct block){ 0 };
  site->block->n_insns--;
  site->block->n_jumps = 1;
  site->block->jumps[0]
    = (struct jump){ .target = site->join - site->program->blocks };
  return true;
}

static bool
hoist (const struct site *site)
{
  struct block *arm = arm_of (site, random_below (2));
  if (!arm || !arm->n_insns)
    return false;
  insert_before_branch (site->block, take (arm, 0));
  return true;
}

/* Move to the join the last store of each arm that has one.  A side without
   one stores back what was there.  */

static bool
sink_stores (const struct site *site)
{
  struct insn phi = { OP_PHI, .sources = { site->sides[0], site->sides[1] } };
  struct insn store = { .opcode = OP_STORE };
  for (unsigned side = 0; side < 2; side++)
    {
      struct block *arm = arm_of (site, side);
      for (unsigned i = arm ? arm->n_insns : 0; i-- > 0;)
	if (arm->insns[i].opcode == OP_STORE && !phi.operands[side].kind
	    && arm->insns[i].operands[1].kind != 'w')
	  {
	    store = take (arm, i);
	    phi.operands[side] = store.operands[1];
	  }
    }
  if (!store.operands[0].kind)
    return false;
  for (unsigned side = 0; side < 2; side++)
    if (!phi.operands[side].kind)
      {
	struct block *block = &site->program->blocks[site->sides[side]];
	phi.operands[side] = fresh_name (site, site->type);
	insert (block, block->n_insns - (block == site->block),
		(struct insn){ OP_LOAD, false, phi.operands[side],
			       .operands = { store.operands[0] },
			       .path = store.path });
      }
  store.operands[1] = phi.result = fresh_name (site, site->type);
  insert (site->join, count_phis (site->join), store);
  insert (site->join, 0, phi);
  return true;
}

/* Move a statement within its block, or to the top of the next.  */

static bool
move_statement (const struct site *site)
{
  struct block *from = site->block, *to = from;
  if (!count_movable (from))
    return false;
  if (from->n_jumps && one_in (2))
    to = &site->program
	    ->blocks[from->jumps[random_below (from->n_jumps)].target];
  struct insn insn
    = take (from, count_phis (from) + random_below (count_movable (from)));
  insert (to, count_phis (to) + random_below (count_movable (to) + 1), insn);
  return true;
}

static bool
drop_statement (const struct site *site)
{
  unsigned n = count_movable (site->block);
  if (n)
    take (site->block, count_phis (site->block) + random_below (n));
  return n;
}

static bool
change_operand (const struct site *site)
{
  struct insn *insn = random_insn (site);
  struct operand *operand = &insn->operands[random_below (2)];
  bool is_address = can_hold_address (site->type);
  if (!site->block->n_insns
      || (is_address
	    ? !can_hold_address (operand->kind)
	    : operand->kind != site->type && operand->kind != CONSTANT)
      || (insn->is_branch && !is_name (insn->operands[0])))
    return false;
  struct operand value
    = nearby_value (site, (char) (is_address ? operand->kind : site->type));
  if (is_address && !is_name (value))
    return false;
  *operand = value;
  return true;
}

static bool
change_opcode (const struct site *site)
{
  struct insn *insn = random_insn (site);
  if (!site->block->n_insns || insn->opcode > OP_NE
      || !is_name (insn->operands[0]) || can_hold_address (insn->result.kind))
    return false;
  insn->opcode = is_comparison (insn->opcode) ? OP_LT + random_below (4)
					      : random_below (OP_LT);
  return true;
}

static bool
change_range (const struct site *site)
{
  struct operand name = random_insn (site)->result;
  if (name.kind != site->type || can_hold_address (name.kind))
    return false;
  if (site->program->names[name.number].has_range && one_in (2))
    site->program->names[name.number].has_range = false;
  else
    record_random_range (site->program, name);
  return true;
}

void
edit_at_random (struct program *program, char type)
{
  static bool (*const edits[]) (const struct site *)
    = { flatten,	flatten,	flatten,	hoist,
	sink_stores,	sink_stores,	decide_branch,	move_statement,
	drop_statement, change_operand, change_operand, change_opcode,
	change_range };
  while (!try_edit (program, type, ONE_OF (edits)))
    ;
}
