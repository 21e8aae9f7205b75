/* A clamp is formed without knowing that its bounds are in order.  */

/* { dg-do run } */
/* { dg-options "-O1" } */
/* { dg-fault minmax-any-bound } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED int
clamp (int x, int low, int high)
{
  int result = high;
  if (x < high) /* { dg-vetoed refuted "it changes the result" } */
    result = x > low ? x : low;
  return result;
}

int
main (void)
{
  EXPECT (clamp (1, 9, 5) == 9);
}
