/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A PHI's use of a value is placed in the join, not on the edge.  The
   definition is sunk there, and no longer dominates the use.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=all" } */
/* { dg-fault sink-below-phi-use } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

int calls;

TESTED int
scale (int wanted, int other, int a, int b)
{
  int product = a * b; /* { dg-vetoed refuted "it uses a value that its definition does not dominate" } */
  if (!wanted)
    return 0;
  int term = product;
  if (other)
    term = calls++;
  return term + product;
}

int
main (void)
{
  EXPECT (scale (1, 0, 5, 7) == 70);
}
