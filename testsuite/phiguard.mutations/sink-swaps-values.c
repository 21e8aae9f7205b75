/* The merged store takes each value from the other arm.  */

/* { dg-do run } */
/* { dg-options "-O2 -fno-tree-sink" } */
/* { dg-fault sink-swaps-values } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED void
choose (int first, int *cell, int a, int b)
{
  if (first) /* { dg-vetoed refuted "it changes what is stored in memory" "*cell = 0x*, ?cell was *" } */
    *cell = a;
  else
    *cell = b;
}

int
main (void)
{
  int cell;
  choose (1, &cell, 3, 4);
  EXPECT (cell == 3);
}
