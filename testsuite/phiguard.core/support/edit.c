/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A careless pass.  Each edit is tried on one block, and returns whether it
   applied.  Edits may break SSA form, but keep the graph and types sound.  */

#include <string.h>

#include "generate.h"

struct site
{
  struct program *program;
  char type;
  unsigned number;
  struct block *block;
  /* If BLOCK heads a closed triangle or diamond: its join, and on the true
     and the false side the block before that.  Else JOIN is null.  */
  struct block *join;
  unsigned sides[2];
};

static void
insert (struct block *block, unsigned index, struct insn insn)
{
  EXPECT (block->n_insns < MAX_INSNS);
  memmove (&block->insns[index + 1], &block->insns[index],
	   (block->n_insns++ - index) * sizeof insn);
  block->insns[index] = insn;
}

static struct insn
take (struct block *block, unsigned index)
{
  struct insn insn = block->insns[index];
  memmove (&block->insns[index], &block->insns[index + 1],
	   (--block->n_insns - index) * sizeof insn);
  return insn;
}

static void
insert_before_branch (struct block *block, struct insn insn)
{
  insert (block, block->n_insns - 1, insn);
}

static unsigned
count_phis (const struct block *block)
{
  unsigned n = 0;
  while (n < block->n_insns && block->insns[n].opcode == OP_PHI)
    n++;
  return n;
}

/* The statements after the PHIs that may be moved or dropped.  */

static unsigned
count_movable (const struct block *block)
{
  return block->n_insns - count_phis (block) - (block->n_jumps != 1);
}

static unsigned
count_preds (const struct program *program, unsigned target)
{
  unsigned n = 0;
  for (unsigned b = 0; b < MAX_BLOCKS; b++)
    for (unsigned i = 0; i < program->blocks[b].n_jumps; i++)
      n += program->blocks[b].jumps[i].target == target;
  return n;
}

static struct operand
fresh_name (const struct site *site, char type)
{
  int last = MAX_NAMES / 2;
  for (unsigned b = 0; b < MAX_BLOCKS; b++)
    for (unsigned i = 0; i < site->program->blocks[b].n_insns; i++)
      if (site->program->blocks[b].insns[i].result.number > last)
	last = site->program->blocks[b].insns[i].result.number;
  /* An earlier edit may have dropped the definition of the next one.  */
  return (struct operand){ type, last + (type == 'b' ? 4 : 5) };
}

/* An integer that SITE or a neighbour mentions, or a constant.  */

static struct operand
nearby_value (const struct site *site)
{
  for (unsigned tries = 0; tries < 8; tries++)
    {
      const struct block *block
	= &site->program->blocks[site->number - random_below (3)];
      const struct insn *insn = &block->insns[random_below (block->n_insns)];
      struct operand operand
	= one_in (3) ? insn->result : insn->operands[random_below (2)];
      if (operand.kind == site->type)
	return operand;
    }
  return random_constant ();
}

static void
find_join (struct site *site)
{
  unsigned joins[2];
  if (site->block->n_jumps != 2 || site->block->jumps[0].is_dead
      || site->block->jumps[1].is_dead)
    return;
  for (unsigned i = 0; i < 2; i++)
    {
      unsigned next = site->block->jumps[i].target;
      const struct block *arm = &site->program->blocks[next];
      bool is_arm = arm->n_jumps == 1 && count_preds (site->program, next) == 1
		    && !count_phis (arm);
      site->sides[i] = is_arm ? next : site->number;
      joins[i] = is_arm ? arm->jumps[0].target : next;
    }
  if (joins[0] == joins[1] && count_preds (site->program, joins[0]) == 2)
    site->join = &site->program->blocks[joins[0]];
}

/* The arm on SIDE of the conditional at SITE, or null.  */

static struct block *
arm_of (const struct site *site, unsigned side)
{
  return site->join && site->sides[side] != site->number
	   ? &site->program->blocks[site->sides[side]]
	   : NULL;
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
  insn.result = fresh_name (site, site->type);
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
	if (arm->insns[i].opcode == OP_STORE && !phi.operands[side].kind)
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
			       .operands = { store.operands[0] } });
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

static struct insn *
random_insn (const struct site *site)
{
  return &site->block->insns[random_below (site->block->n_insns)];
}

static bool
change_operand (const struct site *site)
{
  struct insn *insn = random_insn (site);
  struct operand *operand = &insn->operands[random_below (2)];
  if (!site->block->n_insns
      || (operand->kind != site->type && operand->kind != CONSTANT)
      || (insn->is_branch && !is_name (insn->operands[0])))
    return false;
  *operand = nearby_value (site);
  return true;
}

static bool
change_opcode (const struct site *site)
{
  struct insn *insn = random_insn (site);
  if (!site->block->n_insns || insn->opcode > OP_NE
      || !is_name (insn->operands[0]))
    return false;
  insn->opcode = is_comparison (insn->opcode) ? OP_LT + random_below (4)
					      : random_below (OP_LT);
  return true;
}

static bool
change_range (const struct site *site)
{
  struct operand name = random_insn (site)->result;
  if (name.kind != site->type)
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
  for (;;)
    {
      bool (*edit) (const struct site *) = ONE_OF (edits);
      for (unsigned tries = 0; tries < 2 * MAX_BLOCKS; tries++)
	{
	  unsigned b = FIRST_BLOCK + random_below (MAX_BLOCKS - FIRST_BLOCK);
	  struct site site
	    = { program, type, b, .block = &program->blocks[b] };
	  find_join (&site);
	  if (site.block->exists && edit (&site))
	    return;
	}
    }
}
