/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Two stores of equal bits change places, so the wrong type is left.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit move:2:1 } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { log-has {.pass == "forwprop1" and .verdict == "unknown"} } } */

#include "expect.h"

int reached;
unsigned long product;

TESTED long long
victim (void *first, long long *second)
{
  long index = -3;
  for (int step = 0; step < 3; step++)
    index += step;
  long long *same = (long long *) first + index;
  *second = 1;
  *(long *) first = 0;
  *same = 0;
  reached = 1;
  return *second;
}

int
main (void)
{
  void *memory = __builtin_calloc (2, sizeof (long long));
  EXPECT (victim (memory, memory) == 0);
}
