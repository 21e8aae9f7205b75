/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How a test can call a function, in the words of its source.  */

#ifndef PHIGUARD_SIGNATURE_H
#define PHIGUARD_SIGNATURE_H

#include <stdbool.h>

#include "core/base/arena.h"

/* A result, a parameter or a global variable, as COUNT scalars of the type
   CELL.  If a test cannot make it up of those, COUNT is 0.  */
struct pg_datum
{
  const char *name, *cell;
  unsigned count;
  /* Of an integer cell; 0 for a float.  */
  unsigned precision;
  /* The struct that the cells make up, or null.  */
  const char *whole;
  /* A test passes the address of the cells.  */
  bool is_in_memory;
  /* What must stand before that, or before the value: a cast, "*", or "".  */
  const char *prefix;
};

typedef PG_VECTOR (struct pg_datum) pg_data;

struct pg_signature
{
  const char *name;
  /* Its first parameter is "this".  */
  bool is_method;
  struct pg_datum result;
  pg_data parameters, globals;
};

#endif
