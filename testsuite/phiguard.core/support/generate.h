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
  /* Narrow enough to try every input.  */
  RANDOM_WIDTH = 3
};

/* generate.c */

/* A valid function whose integers all have the type TYPE.  */
struct program *random_program (char type);

struct operand random_constant (void);
void record_random_range (struct program *program, struct operand name);

/* edit.c */

/* Make an edit like phiopt's or cselim's without checking that it is right,
   or else just any edit.  */
void edit_at_random (struct program *program, char type);

#endif
