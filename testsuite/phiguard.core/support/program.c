/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The toy compiler's functions, from text and back.  */

#include "program.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const mnemonics[OPCODES]
  = { "add",   "sub",  "mul",	 "div",	   "and",     "or",	 "xor",
      "min",   "max",  "lt",	 "le",	   "eq",      "ne",	 "copy",
      "neg",   "abs",  "not",	 "select", "element", "mystery", "load",
      "store", "call", "return", "phi" };

static char *
next_word (char **rest)
{
  return strtok_r (NULL, " ", rest);
}

static int
parse_number (const char *word)
{
  EXPECT (word);
  return (int) strtol (word, NULL, 10);
}

static struct operand
parse_operand (const char *word)
{
  EXPECT (word);
  if (isdigit ((unsigned char) *word) || *word == '-')
    return (struct operand){ CONSTANT, parse_number (word) };
  return (struct operand){ *word, parse_number (word + 1) };
}

static enum access_trait
parse_trait (const char *word)
{
  static const char *const names[ACCESS_TRAITS] = { "", "padded", "throwing" };
  enum access_trait trait = THROWING_ACCESS;
  while (trait != PLAIN_ACCESS && strcmp (word, names[trait]) != 0)
    trait--;
  return trait;
}

/* If WORD names a path, give that to INSN and return true.  */

static bool
parse_path (struct insn *insn, const char *word)
{
  for (enum path path = 0; path < PATHS; path++)
    if (!strcmp (word, paths[path].name)
	|| (path == AS_INT && !strcmp (word, "typed")))
      {
	insn->path = path;
	return true;
      }
  return false;
}

static void
parse_insn (struct insn *insn, const char *word, char **rest)
{
  insn->is_branch = !strcmp (word, "if");
  if (**rest == '=')
    {
      insn->result = parse_operand (word);
      next_word (rest);
    }
  if (insn->is_branch || insn->result.kind)
    word = next_word (rest);
  while (strcmp (word, mnemonics[insn->opcode]) != 0)
    EXPECT (++insn->opcode < OPCODES);

  for (unsigned i = 0; (word = next_word (rest)); i++)
    {
      if (*word == '[')
	{
	  insn->field_offset = parse_number (word + 1);
	  insn->field_size = parse_number (strchr (word, '+'));
	  continue;
	}
      if (parse_path (insn, word))
	continue;
      const char *colon = strchr (word, ':');
      if (colon)
	insn->sources[i] = parse_number (word);
      insn->trait = parse_trait (word);
      if (insn->trait == PLAIN_ACCESS)
	insn->operands[i] = parse_operand (colon ? colon + 1 : word);
    }
}

static void
parse_jumps (struct block *block, char **rest)
{
  bool has_branch
    = block->n_insns && block->insns[block->n_insns - 1].is_branch;
  for (const char *word; (word = next_word (rest)); block->n_jumps++)
    {
      struct jump jump = { parse_number (word), PG_EDGE_PLAIN,
			   strstr (word, ":dead") != NULL };
      if (has_branch)
	jump.kind = block->n_jumps ? PG_EDGE_FALSE : PG_EDGE_TRUE;
      else if (strstr (word, ":eh"))
	jump.kind = PG_EDGE_EH;
      else if (strstr (word, ":abnormal"))
	jump.kind = PG_EDGE_ABNORMAL;
      block->jumps[block->n_jumps] = jump;
    }
}

static struct name_notes *
parse_name (struct program *program, char **rest)
{
  return &program->names[parse_operand (next_word (rest)).number];
}

struct program *
parse_program (const char *text)
{
  struct program *program = PG_NEW (arena, struct program, 1);
  struct block *block = &program->blocks[PG_ENTRY_BLOCK];
  program->width = 8;
  *block = (struct block){ true, .n_jumps = 1,
			   .jumps = { { .target = FIRST_BLOCK } } };

  char *lines = pg_format (arena, "%s", text);
  for (char *line, *rest; (line = strsep (&lines, ";"));)
    {
      const char *word = strtok_r (line, " ", &rest);
      if (!word)
	continue;
      if (!strcmp (word, "bb"))
	{
	  block = &program->blocks[parse_number (next_word (&rest))];
	  block->exists = true;
	}
      else if (!strcmp (word, "goto"))
	parse_jumps (block, &rest);
      else if (!strcmp (word, "release"))
	parse_name (program, &rest)->is_released = true;
      else if (!strcmp (word, "big-endian"))
	program->is_big_endian = true;
      else if (!strcmp (word, "points"))
	{
	  struct name_notes *notes = parse_name (program, &rest);
	  notes->points_to = parse_number (next_word (&rest));
	}
      else if (!strcmp (word, "range"))
	{
	  struct name_notes *notes = parse_name (program, &rest);
	  notes->has_range = true;
	  notes->low = parse_number (next_word (&rest));
	  notes->high = parse_number (next_word (&rest));
	}
      else
	parse_insn (&block->insns[block->n_insns++], word, &rest);
    }
  return program;
}

static void
print_operand (struct operand operand)
{
  if (operand.kind != CONSTANT)
    putchar (operand.kind);
  printf ("%d", operand.number);
}

static void
print_insn (const struct insn *insn)
{
  printf (insn->is_branch ? " if " : " ");
  if (insn->result.kind)
    {
      print_operand (insn->result);
      printf (" = ");
    }
  printf ("%s", mnemonics[insn->opcode]);
  for (unsigned i = 0; i < MAX_OPERANDS && insn->operands[i].kind; i++)
    {
      putchar (' ');
      if (insn->opcode == OP_PHI)
	printf ("%u:", insn->sources[i]);
      print_operand (insn->operands[i]);
    }
  if (insn->path != AS_CHAR)
    printf (" %s", paths[insn->path].name);
  putchar (';');
}

void
print_program (const struct program *program)
{
  for (unsigned b = FIRST_BLOCK; b < MAX_BLOCKS; b++)
    {
      const struct block *block = &program->blocks[b];
      if (!block->exists)
	continue;
      printf ("    bb %u;", b);
      for (unsigned i = 0; i < block->n_insns; i++)
	print_insn (&block->insns[i]);
      for (unsigned i = 0; i < block->n_jumps; i++)
	printf ("%s %u%s", i ? "" : " goto", block->jumps[i].target,
		block->jumps[i].is_dead ? ":dead" : "");
      puts (block->n_jumps ? ";" : "");
    }
  for (unsigned name = 0; name < MAX_NAMES; name++)
    if (program->names[name].has_range)
      printf ("    range _%u %d %d;\n", name, program->names[name].low,
	      program->names[name].high);
}

char
working_type (const struct insn *insn)
{
  if (insn->result.kind && !is_comparison (insn->opcode))
    return insn->result.kind;
  for (unsigned i = insn->opcode == OP_STORE; i < MAX_OPERANDS; i++)
    if (insn->operands[i].kind && insn->operands[i].kind != CONSTANT)
      return type_of (insn->operands[i]);
  return 'u';
}

unsigned
count_phis (const struct block *block)
{
  unsigned n = 0;
  while (n < block->n_insns && block->insns[n].opcode == OP_PHI)
    n++;
  return n;
}
