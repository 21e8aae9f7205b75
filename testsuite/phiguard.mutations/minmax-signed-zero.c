/* MIN_EXPR is formed although signed zeros are honoured; it may return either
   zero.  */

/* { dg-do run } */
/* { dg-options "-O1 -ffinite-math-only" } */
/* { dg-fault minmax-signed-zero } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED double
lower (double x, double y)
{
  double result = y;
  if (x <= y) /* { dg-vetoed refuted "it changes the result" "*result was *0.0 and would be *0.0" } */
    result = x;
  return result;
}

int
main (void)
{
  EXPECT (__builtin_signbit (lower (-0.0, 0.0)));
  EXPECT (!__builtin_signbit (lower (0.0, -0.0)));
}
