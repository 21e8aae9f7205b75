/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds a block for the careless pass to edit, and gives it its tools.  */

#include "site.h"

#include <string.h>

void
insert (struct block *block, unsigned index, struct insn insn)
{
  EXPECT (block->n_insns < MAX_INSNS);
  memmove (&block->insns[index + 1], &block->insns[index],
	   (block->n_insns++ - index) * sizeof insn);
  block->insns[index] = insn;
}

struct insn
take (struct block *block, unsigned index)
{
  struct insn insn = block->insns[index];
  memmove (&block->insns[index], &block->insns[index + 1],
	   (--block->n_insns - index) * sizeof insn);
  return insn;
}

void
insert_before_branch (struct block *block, struct insn insn)
{
  insert (block, block->n_insns - 1, insn);
}

unsigned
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

struct operand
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

struct block *
arm_of (const struct site *site, unsigned side)
{
  return site->join && site->sides[side] != site->number
	   ? &site->program->blocks[site->sides[side]]
	   : NULL;
}

struct insn *
random_insn (const struct site *site)
{
  return &site->block->insns[random_below (site->block->n_insns)];
}

bool
try_edit (struct program *program, char type,
	  bool (*edit) (const struct site *))
{
  for (unsigned tries = 0; tries < 2 * MAX_BLOCKS; tries++)
    {
      unsigned b = FIRST_BLOCK + random_below (MAX_BLOCKS - FIRST_BLOCK);
      struct site site = { program, type, b, .block = &program->blocks[b] };
      find_join (&site);
      if (site.block->exists && edit (&site))
	return true;
    }
  return false;
}
