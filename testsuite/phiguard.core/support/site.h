/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A block that the careless pass is to edit, and its tools for that.  */

#ifndef PHIGUARD_EDIT_SITE_H
#define PHIGUARD_EDIT_SITE_H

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

/* Try EDIT on random blocks of PROGRAM, whose values have TYPE, until it
   applies.  Return whether it did.  */
bool try_edit (struct program *program, char type,
	       bool (*edit) (const struct site *));

void insert (struct block *block, unsigned index, struct insn insn);
void insert_before_branch (struct block *block, struct insn insn);
struct insn take (struct block *block, unsigned index);

/* The statements after the PHIs that may be moved or dropped.  */
unsigned count_movable (const struct block *block);

/* The arm on SIDE of the conditional at SITE, or null.  */
struct block *arm_of (const struct site *site, unsigned side);

struct operand fresh_name (const struct site *site, char type);
struct insn *random_insn (const struct site *site);

#endif
