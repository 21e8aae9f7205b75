/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Runs the toy compiler's functions on concrete inputs.  This shares no code
   with the prover.  */

#ifndef PHIGUARD_INTERPRET_H
#define PHIGUARD_INTERPRET_H

#include "memory.h"

struct inputs
{
  struct value parameters[FIRST_LOCAL];
  /* Decides what memory holds, and what calls and mysteries do.  */
  unsigned world;
};

/* Where AFTER first fails to do on INPUTS all that BEFORE does, up to where
   that is undefined or runs for too long, or does something worse.  */
enum difference compare_runs (const struct program *before,
			      const struct program *after,
			      const struct inputs *inputs);

/* Replaying a part of a function.  */

enum
{
  MAX_EVENTS = 16,
  MAX_HINTS = 8,
  /* For a number of statements: all, and on into the next block.  */
  WHOLE_BLOCK = MAX_INSNS + 1
};

enum fault
{
  OVERFLOWED = 1,
  DIVIDED_BADLY = 2,
  LEFT_RANGE = 4,
  /* It used a null pointer, or a name with no value.  */
  WENT_ASTRAY = 8,
  LEFT_OBJECT = 16,
  READ_OTHER_TYPE = 32,
  /* The old code broke a rule that binds only the source.  */
  BROKE_SOURCE_RULE = 64
};

/* A part of a function.  Statements are counted without the PHIs.  */
struct stretch
{
  const struct program *program;
  /* It starts on the edge from BLOCK to TARGET; or if that is 0, with the
     statements of BLOCK from FROM up to TO.  */
  unsigned block, target, from, to;
  /* How many statements it has of each block that it enters.  */
  unsigned lengths[MAX_BLOCKS];
};

/* Decides what a replay leaves open.  */
struct guess
{
  unsigned world;
  struct value pointers[2];
  /* Go to the stretch whatever the dominating conditions say.  */
  bool is_forced;
  /* Values to prefer, above all for these names.  */
  unsigned n_hints;
  struct hint
  {
    unsigned name;
    int value;
  } hints[MAX_HINTS];
};

struct state
{
  struct value values[MAX_NAMES];
  bool is_set[MAX_NAMES];
  struct cell cells[N_CELLS];
  /* The cells accessed, and the shared ones stored to, since the last call,
     as bits.  */
  unsigned accessed, stored;
  unsigned faults;
};

/* The states at the start of a stretch, before each call or return in it, and
   at its end.  */
struct history
{
  struct state start, states[MAX_EVENTS + 1];
  unsigned n_events, last_block;
};

/* Run the old and the new STRETCHES from one state, going on after faults.
   The state comes from running the function up to there, with any outcome for
   each PHI, load and call, and each branch that leads there both ways.  Return
   false if with GUESS that run goes elsewhere.  */
bool replay (const struct stretch stretches[PG_SIDES],
	     const struct guess *guess, struct history histories[PG_SIDES]);

#endif
