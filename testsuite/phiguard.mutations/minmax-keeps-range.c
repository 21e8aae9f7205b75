/* The inner half of a clamp is moved above the outer test, with a range that
   held only below it.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-fault minmax-keeps-range } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED int
clamp (int x)
{
  int result = 100;
  if (x < 100) /* { dg-vetoed refuted "it leaves a recorded range that no longer holds" "*result would be *, outside the range ?10, 99? recorded for it at minmax-keeps-range.c:16" } */
    result = x > 10 ? x : 10;
  return result;
}

int
main (void)
{
  EXPECT (clamp (500) == 100);
}
