/* An addition that traps on overflow is moved above its guard.  */

/* { dg-do run } */
/* { dg-options "-O1 -fno-tree-sink -ftrapv" } */
/* { dg-fault speculate } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED int
add_if_small (int a, int b)
{
  int result = 5;
  if (a < 100) /* { dg-vetoed refuted "it adds a signed overflow that traps" "*the new code computes a + b at speculate-overflow.c:15, which overflows and traps" } */
    result = a + b;
  return result;
}

int
main (void)
{
  EXPECT (add_if_small (__INT_MAX__, 1) == 5);
}
