/* A store is sunk below a load that may read it.  */

/* { dg-do run } */
/* { dg-options "-O2 -fno-tree-sink" } */
/* { dg-fault sink-past-load } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED int
store_and_peek (int first, int *cell, int *other)
{
  int seen = 0;
  if (first) /* { dg-vetoed refuted "it changes the result" } */
    {
      *cell = 3;
      seen = *other;
    }
  else
    *cell = 4;
  return seen;
}

int
main (void)
{
  int cell = 0;
  EXPECT (store_and_peek (1, &cell, &cell) == 3);
}
