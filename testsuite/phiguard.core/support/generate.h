/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Random functions for the toy compiler, and a careless pass to run on them.
 */

#ifndef PHIGUARD_GENERATE_H
#define PHIGUARD_GENERATE_H

#include "program.h"

/* The parameters of a random function.  */
enum
{
  FIRST_INTEGER = 1,
  SECOND_INTEGER,
  POINTER,
  SECOND_POINTER,
  /* Narrow enough to try every input.  */
  RANDOM_WIDTH = 3
};

/* What a random function is mostly about.  */
enum theme
{
  ARITHMETIC,
  /* Integers in memory, accessed by all kinds of path.  */
  ALIAS_TYPES,
  /* Pointers, in registers and in memory.  */
  POINTERS,
  /* The same, and many are converted to integers.  */
  CAST_POINTERS
};

enum edit_kind
{
  GENERAL_EDIT,
  EQUAL_OPERAND,
  RESPELT_ADDRESS,
  RETYPED_ACCESS,
  EXCHANGED_ACCESSES,
  STORE_BACK,
  DROPPED_STORE,
  SPECULATED_LOAD,
  EDIT_KINDS
};

/* generate.c */

/* A valid function whose values have the type TYPE.  That is 'p' if THEME
   is about pointers, and otherwise 'u' or 's'.  */
struct program *random_program (enum theme theme, char type);

/* statements.c */

struct operand random_constant (void);
enum path random_path (void);
void record_random_range (struct program *program, struct operand name);

/* edit.c */

/* Make an edit like phiopt's or cselim's without checking that it is right,
   or else just any edit.  */
void edit_at_random (struct program *program, char type);

/* memory-edits.c */

/* Make an edit that may keep all the bits, and yet change a provenance or a
   type.  Return its kind.  */
enum edit_kind edit_memory_at_random (struct program *program, char type);

#endif
