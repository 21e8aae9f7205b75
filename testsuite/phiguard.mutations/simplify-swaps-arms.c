/* match.pd is given the arms in the wrong order.  */

/* { dg-do run } */
/* { dg-options "-O1" } */
/* { dg-fault simplify-swaps-arms } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED int
flag (long a, long b)
{
  int result = 0;
  if (a < b) /* { dg-vetoed refuted "it changes the result" "*result was 16 and would be 0" } */
    result = 16;
  return result;
}

int
main (void)
{
  EXPECT (flag (1, 2) == 16 && flag (2, 1) == 0);
}
