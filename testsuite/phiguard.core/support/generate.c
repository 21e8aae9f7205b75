/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Random functions made of triangles, diamonds, open arms and loops.  Random
   choices are made in separate statements, so that a seed means the same
   whatever order the host's compiler evaluates arguments in.  */

#include "generate.h"

enum
{
  /* What is left over is for the edits.  */
  BLOCK_LIMIT = 12,
  MAX_DEPTH = 2
};

struct generator
{
  struct program *program;
  char type;
  unsigned block, n_blocks;
  int n_names;
  /* The integers whose definitions dominate the end of BLOCK.  */
  unsigned n_visible;
  struct operand visible[MAX_NAMES];
};

struct operand
random_constant (void)
{
  int range = one_in (2) ? 2 : 1 << RANDOM_WIDTH;
  return (struct operand){ CONSTANT, (int) random_below (range) };
}

void
record_random_range (struct program *program, struct operand name)
{
  int least = name.kind == 's' ? -(1 << RANDOM_WIDTH) / 2 : 0;
  int low = least + (int) random_below (3);
  int high = least + (1 << RANDOM_WIDTH) - 1 - (int) random_below (3);
  program->names[name.number]
    = (struct name_notes){ .has_range = true, low, high };
}

static struct operand
random_name (const struct generator *generator)
{
  unsigned n = generator->n_visible;
  return generator->visible[n - 1 - random_below (one_in (2) ? 2 : n)];
}

static struct operand
random_value (const struct generator *generator)
{
  return one_in (3) ? random_constant () : random_name (generator);
}

static struct insn *
append (struct generator *generator, enum opcode opcode)
{
  struct block *block = &generator->program->blocks[generator->block];
  struct insn *insn = &block->insns[block->n_insns++];
  insn->opcode = opcode;
  return insn;
}

static void
add_result (struct generator *generator, struct insn *insn)
{
  insn->result = (struct operand){ generator->type, generator->n_names++ };
  generator->visible[generator->n_visible++] = insn->result;
  if (one_in (10))
    record_random_range (generator->program, insn->result);
}

static void
add_statements (struct generator *generator)
{
  static const enum opcode opcodes[]
    = { OP_ADD,	    OP_ADD,   OP_SUB,  OP_MUL,	OP_DIV,	  OP_AND,   OP_OR,
	OP_XOR,	    OP_MIN,   OP_MAX,  OP_COPY, OP_NEG,	  OP_ABS,   OP_NOT,
	OP_MYSTERY, OP_LOAD,  OP_LOAD, OP_LOAD, OP_STORE, OP_STORE, OP_STORE,
	OP_STORE,   OP_STORE, OP_CALL, OP_CALL };
  static const struct operand pointers[] = { { 'p', POINTER },
					     { 'p', POINTER },
					     { OBJECT, GLOBAL_OBJECT },
					     { OBJECT, LOCAL_OBJECT } };
  for (unsigned n = random_below (3); n > 0; n--)
    {
      struct insn *insn = append (generator, ONE_OF (opcodes));
      bool is_access = insn->opcode == OP_LOAD || insn->opcode == OP_STORE;
      insn->operands[0]
	= is_access ? ONE_OF (pointers) : random_name (generator);
      if (insn->opcode <= OP_MAX || insn->opcode == OP_STORE)
	insn->operands[1] = random_value (generator);
      if (insn->opcode != OP_STORE)
	add_result (generator, insn);
    }
}

static unsigned
new_block (struct generator *generator)
{
  generator->program->blocks[generator->n_blocks].exists = true;
  return generator->n_blocks++;
}

static void
add_jump (struct generator *generator, unsigned source, unsigned target,
	  enum pg_edge_kind kind)
{
  struct block *block = &generator->program->blocks[source];
  block->jumps[block->n_jumps++] = (struct jump){ target, kind, false };
}

static const struct insn *
add_branch (struct generator *generator, unsigned if_true, unsigned if_false)
{
  struct insn *insn = append (generator, OP_LT + random_below (4));
  insn->is_branch = true;
  insn->operands[0] = random_name (generator);
  insn->operands[1] = random_value (generator);
  add_jump (generator, generator->block, if_true, PG_EDGE_TRUE);
  add_jump (generator, generator->block, if_false, PG_EDGE_FALSE);
  return insn;
}

static void add_code (struct generator *generator, unsigned depth);

/* Note that the current block leads to the join that will have the two
   PHIS.  They often choose among the operands of BRANCH, as a MIN does.  */

static void
add_arguments (struct generator *generator, struct insn *phis,
	       const struct insn *branch)
{
  unsigned n = 0;
  while (phis[0].operands[n].kind)
    n++;
  for (unsigned i = 0; i < 2; i++)
    {
      phis[i].sources[n] = generator->block;
      phis[i].operands[n] = one_in (2) ? branch->operands[random_below (2)]
				       : random_value (generator);
    }
}

static void
add_conditional (struct generator *generator, unsigned depth)
{
  unsigned join = new_block (generator), sides[2] = { join, join };
  unsigned first = random_below (2), n_visible = generator->n_visible;
  sides[first] = new_block (generator);
  if (one_in (2))
    sides[!first] = new_block (generator);

  struct insn phis[2] = { { .opcode = OP_PHI }, { .opcode = OP_PHI } };
  const struct insn *branch = add_branch (generator, sides[0], sides[1]);
  if (sides[!first] == join)
    add_arguments (generator, phis, branch);
  for (unsigned i = 0; i < 2; i++)
    if (sides[i] != join)
      {
	generator->block = sides[i];
	add_code (generator, one_in (4) ? depth + 1 : MAX_DEPTH);
	add_arguments (generator, phis, branch);
	if (i == 0 && sides[1] != join && one_in (4))
	  add_branch (generator, join, sides[1]);
	else
	  add_jump (generator, generator->block, join, PG_EDGE_PLAIN);
	generator->n_visible = n_visible;
      }

  generator->block = join;
  for (unsigned i = one_in (4) ? 0 : 1; i < 2; i++)
    {
      struct insn *phi = append (generator, OP_PHI);
      *phi = phis[i];
      add_result (generator, phi);
    }
}

static void
add_loop (struct generator *generator, unsigned depth)
{
  unsigned preheader = generator->block, header = new_block (generator);
  add_jump (generator, preheader, header, PG_EDGE_PLAIN);
  generator->block = header;
  struct insn *phis[2];
  for (unsigned i = 0; i < 2; i++)
    {
      phis[i] = append (generator, OP_PHI);
      phis[i]->sources[0] = preheader;
      phis[i]->operands[0] = random_value (generator);
    }
  for (unsigned i = 0; i < 2; i++)
    add_result (generator, phis[i]);

  add_code (generator, depth + 1);
  for (unsigned i = 0; i < 2; i++)
    {
      phis[i]->sources[1] = generator->block;
      phis[i]->operands[1] = random_name (generator);
    }
  unsigned exit = new_block (generator);
  add_branch (generator, header, exit);
  generator->block = exit;
}

static void
add_code (struct generator *generator, unsigned depth)
{
  add_statements (generator);
  for (unsigned n = depth < MAX_DEPTH ? 1 + one_in (3) : 0;
       n > 0 && generator->n_blocks < BLOCK_LIMIT; n--)
    {
      (one_in (4) ? add_loop : add_conditional) (generator, depth);
      add_statements (generator);
    }
}

struct program *
random_program (char type)
{
  struct generator generator
    = { parse_program ("bb 2"),
	type,
	FIRST_BLOCK,
	FIRST_BLOCK + 1,
	FIRST_LOCAL,
	2,
	{ { type, FIRST_INTEGER }, { type, SECOND_INTEGER } } };
  generator.program->width = RANDOM_WIDTH;
  add_code (&generator, 0);
  struct insn *insn = append (&generator, OP_RETURN);
  insn->operands[0] = generator.visible[generator.n_visible - 1];
  insn->operands[1] = random_name (&generator);
  return generator.program;
}
