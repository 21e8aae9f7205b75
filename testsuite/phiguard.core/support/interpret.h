/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Runs the toy compiler's functions on concrete inputs.  This shares no code
   with the prover.  It knows integers, and pointers that are parameters.  */

#ifndef PHIGUARD_INTERPRET_H
#define PHIGUARD_INTERPRET_H

#include "program.h"

enum
{
  /* Cell 0 is where a null pointer leads; the objects and one more follow. */
  HEAP_CELL = LOCAL_OBJECT + 1,
  N_CELLS
};

struct inputs
{
  int parameters[FIRST_LOCAL];
  /* Decides what memory holds, and what calls do.  */
  unsigned world;
};

/* Whether AFTER does on INPUTS all that BEFORE does, up to where that is
   undefined or runs for too long, and nothing worse.  */
bool refines (const struct program *before, const struct program *after,
	      const struct inputs *inputs);

#endif
