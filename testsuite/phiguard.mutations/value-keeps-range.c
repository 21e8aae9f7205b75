/* A statement is moved above its guard, with a range that held only below
   it.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-fault value-keeps-range } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED unsigned
scale (unsigned n, int *is_small)
{
  unsigned result = 0;
  n &= 255;
  if (n != 0) /* { dg-vetoed refuted "it leaves a recorded range that no longer holds" "with n = 0, result would be 0, outside the range ?5, 1275? recorded for it*" } */
    result = n * 5;
  *is_small = result < 3;
  return result;
}

int
main (void)
{
  int is_small;
  EXPECT (scale (0, &is_small) == 0 && is_small);
}
