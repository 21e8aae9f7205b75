/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The operands and straight-line code of random functions.  */

#ifndef PHIGUARD_STATEMENTS_H
#define PHIGUARD_STATEMENTS_H

#include "generate.h"

struct generator
{
  struct program *program;
  enum theme theme;
  char type;
  unsigned block, n_blocks;
  int n_names;
  /* The values whose definitions dominate the end of BLOCK.  */
  unsigned n_visible;
  struct operand visible[MAX_NAMES];
};

/* A visible name of any type, or of TYPE; or that or a constant.  */
struct operand random_name (const struct generator *generator);
struct operand random_name_of (const struct generator *generator, char type);
struct operand random_value (const struct generator *generator, char type);

/* These add to the current block.  */
struct insn *append (struct generator *generator, enum opcode opcode);
void add_result (struct generator *generator, struct insn *insn, char type);
void add_statements (struct generator *generator);

/* Add a comparison that has no result, and whatever it needs.  */
struct insn *add_test (struct generator *generator);

#endif
