/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Random functions made of triangles, diamonds, open arms and loops.  Random
   choices are made in separate statements, so that a seed means the same
   whatever order the host's compiler evaluates arguments in.  */

#include "statements.h"

enum
{
  /* What is left over is for the edits.  */
  BLOCK_LIMIT = 12,
  MAX_DEPTH = 2
};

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
  struct insn *insn = add_test (generator);
  insn->is_branch = true;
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
      phis[i].operands[n]
	= one_in (2) ? branch->operands[random_below (2)]
		     : random_value (generator, working_type (branch));
    }
}

static void
add_conditional (struct generator *generator, unsigned depth)
{
  unsigned join = new_block (generator), sides[2] = { join, join };
  unsigned first = random_below (2);
  sides[first] = new_block (generator);
  if (one_in (2))
    sides[!first] = new_block (generator);

  struct insn phis[2] = { { .opcode = OP_PHI }, { .opcode = OP_PHI } };
  const struct insn *branch = add_branch (generator, sides[0], sides[1]);
  unsigned n_visible = generator->n_visible;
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
      add_result (generator, phi, working_type (branch));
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
      phis[i]->operands[0] = random_value (generator, generator->type);
    }
  for (unsigned i = 0; i < 2; i++)
    add_result (generator, phis[i], generator->type);

  add_code (generator, depth + 1);
  for (unsigned i = 0; i < 2; i++)
    {
      phis[i]->sources[1] = generator->block;
      phis[i]->operands[1] = random_name_of (generator, generator->type);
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
random_program (enum theme theme, char type)
{
  int first = can_hold_address (type) ? POINTER : FIRST_INTEGER;
  struct generator generator = { parse_program ("bb 2"),
				 theme,
				 type,
				 FIRST_BLOCK,
				 FIRST_BLOCK + 1,
				 FIRST_LOCAL,
				 2,
				 { { type, first }, { type, first + 1 } } };
  generator.program->width = RANDOM_WIDTH;
  generator.program->stores_addresses = can_hold_address (type);
  /* In a long function, some access or other is nearly always undefined.  */
  add_code (&generator, theme == ARITHMETIC ? 0 : MAX_DEPTH - 1);
  struct insn *insn = append (&generator, OP_RETURN);
  insn->operands[0] = generator.visible[generator.n_visible - 1];
  insn->operands[1] = random_name (&generator);
  return generator.program;
}
