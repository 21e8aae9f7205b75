/* Equal floats are taken to be the same, but 0.0 equals -0.0.  */

/* { dg-do run } */
/* { dg-options "-O1" } */
/* { dg-fault value-signed-zero } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED double
prefer (double x, double y)
{
  double result = x;
  if (x == y) /* { dg-vetoed refuted "it changes the result" "*result was *0.0 and would be *0.0" } */
    result = y;
  return result;
}

int
main (void)
{
  EXPECT (!__builtin_signbit (prefer (-0.0, 0.0)));
}
