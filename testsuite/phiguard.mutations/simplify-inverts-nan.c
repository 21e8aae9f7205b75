/* "!(x < y)" becomes "x >= y", which differs for a NaN.  */

/* { dg-do run } */
/* { dg-options "-O1" } */
/* { dg-fault simplify-inverts-nan } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED int
not_below (double x, double y)
{
  int result = 1;
  if (x < y) /* { dg-vetoed refuted "it changes the result" "*NaN*result was 1 and would be 0" } */
    result = 0;
  return result;
}

int
main (void)
{
  EXPECT (not_below (__builtin_nan (""), 1) == 1);
}
