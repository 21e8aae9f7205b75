/* "x >= 0 ? x : -x" becomes ABS_EXPR, which loses the sign of -0.0.  */

/* { dg-do run } */
/* { dg-options "-O1" } */
/* { dg-fault abs-signed-zero } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED double
magnitude (double x)
{
  double result;
  if (x >= 0) /* { dg-vetoed refuted "it changes the result" "with x = -0.0, result was -0.0 and would be 0.0" } */
    result = x;
  else
    result = -x;
  return result;
}

int
main (void)
{
  EXPECT (__builtin_signbit (magnitude (-0.0)));
}
