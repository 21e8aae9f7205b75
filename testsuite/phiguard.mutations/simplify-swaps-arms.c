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
  if (a < b) /* { dg-vetoed refuted } */
    result = 16;
  return result;
}

int
main (void)
{
  EXPECT (flag (1, 2) == 16 && flag (2, 1) == 0);
}
