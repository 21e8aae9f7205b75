/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One set of inputs to a function, and what came of them.  */

#ifndef PHIGUARD_TRIAL_H
#define PHIGUARD_TRIAL_H

#include <stdbool.h>
#include "harness.h"

enum placement
{
  ORDINARY,
  /* At a unit of the slot before.  */
  ALIASED,
  UNMAPPED,
  READ_ONLY,
  /* It ends where a page that is not mapped begins, or a byte before.  */
  AT_EDGE,
  MISALIGNED
};

struct input
{
  enum placement placement;
  /* How many of its cells there are; if it is aliased, at which it starts.  */
  unsigned count, start;
  struct value values[MAX_CELLS];
};

struct outcome
{
  int signal, exceptions;
  bool threw;
  unsigned trace;
  struct value values[MAX_SLOTS][MAX_CELLS];
};

struct trial
{
  const struct subject *subject;
  struct input inputs[MAX_SLOTS];
  struct outcome right, tested;
};

enum symptom
{
  NO_SYMPTOM,
  WRONG_SIGNAL,
  WRONG_THROW,
  WRONG_VALUE,
  WRONG_TRACE,
  WRONG_EXCEPTIONS
};

struct difference
{
  enum symptom symptom;
  /* Of a wrong value.  */
  unsigned slot, cell;
};

/* Print DIFFERENCE in words, a tab, and a "main" that fails by it, with form
   feeds for its newlines.  */
void print_replay (const struct trial *trial, struct difference difference);

#endif
