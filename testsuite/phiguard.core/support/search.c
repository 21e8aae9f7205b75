/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Searches for inputs on which two versions of a function differ.  */

#include "search.h"

#include "generate.h"

enum
{
  N_WORLDS = 3,
  N_SAMPLES = 200
};

static void
set_integers (struct inputs *inputs, unsigned first, unsigned second)
{
  inputs->parameters[FIRST_INTEGER].number = (int16_t) first;
  inputs->parameters[SECOND_INTEGER].number = (int16_t) second;
}

enum difference
try_all_integers (const struct program *before, const struct program *after,
		  struct inputs *inputs)
{
  static const int cells[] = { 0, GLOBAL_CELL, HEAP_CELL };
  const unsigned n_values = 1 << RANDOM_WIDTH;
  for (unsigned i = 0; i < n_values * n_values; i++)
    for (unsigned j = 0; j < N_WORLDS * COUNT_OF (cells); j++)
      {
	set_integers (inputs, i % n_values, i / n_values);
	inputs->parameters[POINTER] = pointer_to (cells[j % COUNT_OF (cells)]);
	inputs->world++;
	enum difference difference = compare_runs (before, after, inputs);
	if (difference)
	  return difference;
      }
  return NO_DIFFERENCE;
}

enum difference
try_some_pointers (const struct program *before, const struct program *after,
		   struct inputs *inputs)
{
  enum difference difference = NO_DIFFERENCE;
  while (!difference && inputs->world++ < N_SAMPLES)
    {
      /* Small indices stay in their arrays.  */
      unsigned limit = one_in (2) ? ARRAY_LENGTH + 1 : 1 << RANDOM_WIDTH;
      unsigned first = random_below (limit);
      set_integers (inputs, first, random_below (limit));
      inputs->parameters[POINTER] = pick_pointer (random_word ());
      inputs->parameters[SECOND_POINTER] = pick_pointer (random_word ());
      difference = compare_runs (before, after, inputs);
    }
  return difference;
}
