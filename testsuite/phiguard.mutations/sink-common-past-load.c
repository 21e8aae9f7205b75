/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The stores of two arms are sunk to the join, past a load that may read one
   of them.  */

/* { dg-do run } */
/* { dg-options "-O2 -fno-tree-cselim -fplugin-arg-phiguard-passes=all" } */
/* { dg-fault sink-common-past-load } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED int
store (int first, int *cell, int *other)
{
  int result = 0;
  if (first)
    {
      *cell = 3; /* { dg-vetoed refuted "it changes the result" } */
      result = *other;
    }
  else
    *cell = 4;
  return result;
}

int
main (void)
{
  int cell = 0;
  EXPECT (store (1, &cell, &cell) == 3);
}
