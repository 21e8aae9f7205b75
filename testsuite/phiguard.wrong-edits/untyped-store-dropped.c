/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A store is dropped that only took the type away from its memory.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit drop:3 } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { log-has {.pass == "forwprop1" and .verdict == "unknown"} } } */

#include "expect.h"

int reached;
unsigned long product;

typedef int any __attribute__ ((may_alias));

TESTED float
victim (float *real, void *first, void *second)
{
  *real = 1;
  *(int *) first = 0;
  int bits = *(int *) second;
  if (bits == 9)
    return 2;
  *(any *) second = bits;
  reached = 1;
  return *real;
}

int
main (void)
{
  void *memory = __builtin_calloc (2, sizeof (long long));
  EXPECT (victim (memory, memory, memory) == 0);
}
