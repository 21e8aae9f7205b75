/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The careless pass's edits that tend to keep all the bits, so that only
   provenance and alias types tell whether they are right.  As in edit.c, each
   is tried on one block, and returns whether it applied.  */

#include "site.h"

/* A random statement at SITE if it is a load or a store, else null.  */

static struct insn *
random_access (const struct site *site)
{
  struct insn *insn = random_insn (site);
  return site->block->n_insns && is_access (insn->opcode) ? insn : NULL;
}

/* Add OFFSET to the first operand of INSN, by a statement before it.  */

static void
move_base (const struct site *site, struct insn *insn, int offset)
{
  if (!offset)
    return;
  struct insn sum
    = { OP_ADD, false, fresh_name (site, 'p'),
	.operands = { insn->operands[0], { CONSTANT, offset } } };
  insn->operands[0] = sum.result;
  insert (site->block, insn - site->block->insns, sum);
}

/* Where a test shows two values to be equal, put one for the other.  */

static bool
use_equal_operand (const struct site *site)
{
  if (!site->join)
    return false;
  const struct insn *test = &site->block->insns[site->block->n_insns - 1];
  unsigned side = test->opcode == OP_NE, which = random_below (2);
  struct operand from = test->operands[which], to = test->operands[!which];
  if (test->opcode != OP_EQ && test->opcode != OP_NE)
    return false;

  struct block *arm = arm_of (site, side);
  bool is_in_arm = arm && arm->n_insns && one_in (2);
  struct insn *user
    = is_in_arm ? &arm->insns[random_below (arm->n_insns)]
		: &site->join->insns[random_below (count_phis (site->join))];
  unsigned i
    = is_in_arm ? random_below (2) : user->sources[0] != site->sides[side];
  /* In a statement, a constant may be an offset or have another type.  */
  if (!same_operand (user->operands[i], from)
      || (is_in_arm && (from.kind == CONSTANT || to.kind == CONSTANT)))
    return false;
  user->operands[i] = to;
  return true;
}

/* Put &P->a[I] for P + I, or a sum for the address of an element.  */

static bool
respell_address (const struct site *site)
{
  struct insn *insn = random_insn (site);
  if (!site->block->n_insns || insn->result.kind != 'p'
      || insn->operands[1].kind != 'u')
    return false;
  int offset = paths[insn->path].offset;
  bool is_sum = insn->opcode == OP_ADD;
  insn->opcode = is_sum ? OP_ELEMENT : OP_ADD;
  insn->path = is_sum ? S_A : AS_CHAR;
  move_base (site, insn, offset);
  return true;
}

/* Give ACCESS, at SITE, the path PATH to the same byte.  */

static void
set_path (const struct site *site, struct insn *access, enum path path)
{
  int offset = paths[access->path].offset - paths[path].offset;
  access->path = path;
  move_base (site, access, offset);
}

static bool
retype_access (const struct site *site)
{
  struct insn *access = random_access (site);
  enum path path = random_path ();
  if (!access || access->path == path)
    return false;
  set_path (site, access, path);
  return true;
}

/* Exchange a store with the access before it.  */

static bool
exchange_accesses (const struct site *site)
{
  struct insn *store = random_access (site);
  if (!store || store->opcode != OP_STORE || store == site->block->insns
      || !is_access (store[-1].opcode)
      || same_operand (store[-1].result, store->operands[1]))
    return false;
  unsigned index = store - site->block->insns;
  insert (site->block, index - 1, take (site->block, index));
  return true;
}

/* Somewhere after a store, load what is there and put it back, perhaps with
   another type.  */

static bool
store_back (const struct site *site)
{
  const struct insn *earlier = random_access (site);
  if (!earlier || earlier->opcode != OP_STORE)
    return false;
  struct block *block = site->block;
  struct insn store = *earlier;
  struct insn load = { OP_LOAD,
		       false,
		       fresh_name (site, site->type),
		       { store.operands[0] },
		       .path = store.path };
  store.operands[1] = load.result;
  unsigned first = earlier - block->insns + 1;
  unsigned last = count_phis (block) + count_movable (block);
  unsigned index = first + random_below (last - first + 1);
  insert (block, index, store);
  insert (block, index, load);
  if (one_in (2))
    set_path (site, &block->insns[index + 1], random_path ());
  return true;
}

/* Drop a store through the pointer of the access before it.  */

static bool
drop_store (const struct site *site)
{
  struct insn *store = random_access (site);
  if (!store || store->opcode != OP_STORE || store == site->block->insns
      || !is_access (store[-1].opcode)
      || !same_operand (store[-1].operands[0], store->operands[0]))
    return false;
  take (site->block, store - site->block->insns);
  return true;
}

static bool
speculate_load (const struct site *site)
{
  struct block *arm = arm_of (site, random_below (2));
  if (!arm || !arm->n_insns || arm->insns[0].opcode != OP_LOAD
      || arm->insns[0].path == AS_CHAR)
    return false;
  insert_before_branch (site->block, take (arm, 0));
  return true;
}

enum edit_kind
edit_memory_at_random (struct program *program, char type)
{
  static bool (*const edits[EDIT_KINDS]) (const struct site *)
    = { [EQUAL_OPERAND] = use_equal_operand,
	[RESPELT_ADDRESS] = respell_address,
	[RETYPED_ACCESS] = retype_access,
	[EXCHANGED_ACCESSES] = exchange_accesses,
	[STORE_BACK] = store_back,
	[DROPPED_STORE] = drop_store,
	[SPECULATED_LOAD] = speculate_load };
  static const enum edit_kind for_addresses[]
    = { EQUAL_OPERAND, EQUAL_OPERAND,	EQUAL_OPERAND,	    EQUAL_OPERAND,
	EQUAL_OPERAND, RESPELT_ADDRESS, EXCHANGED_ACCESSES, STORE_BACK };
  static const enum edit_kind for_integers[]
    = { RETYPED_ACCESS,	 EXCHANGED_ACCESSES, STORE_BACK,     DROPPED_STORE,
	SPECULATED_LOAD, SPECULATED_LOAD,    SPECULATED_LOAD };
  for (unsigned tries = 0; tries < 4; tries++)
    {
      enum edit_kind kind = can_hold_address (type) ? ONE_OF (for_addresses)
						    : ONE_OF (for_integers);
      if (try_edit (program, type, edits[kind]))
	return kind;
    }
  edit_at_random (program, type);
  return GENERAL_EDIT;
}
