/* A store is sunk below another that may overwrite it.  */

/* { dg-do run } */
/* { dg-options "-O3 -fno-tree-sink" } */
/* { dg-fault sink-past-store } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED void
store_twice (int first, int *cell, int *other)
{
  if (first) /* { dg-vetoed refuted "it changes what is stored in memory" "*, ?other was 5 and would be 3" } */
    {
      *cell = 3;
      *other = 5;
    }
  else
    *cell = 4;
}

int
main (void)
{
  int cell = 0;
  store_twice (1, &cell, &cell);
  EXPECT (cell == 5);
}
