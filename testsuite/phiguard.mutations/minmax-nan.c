/* MIN_EXPR is formed although NaNs are honoured.  It may return either
   operand, and cannot suit both functions.  */

/* { dg-do run } */
/* { dg-options "-O1 -fno-signed-zeros" } */
/* { dg-fault minmax-nan } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED double
lower_or_second (double x, double y)
{
  double result = y;
  if (x <= y) /* { dg-vetoed refuted "it changes the result" "*result was NaN and would be *" } */
    result = x;
  return result;
}

TESTED double
lower_or_first (double x, double y)
{
  double result;
  if (x > y) /* { dg-vetoed refuted "it changes the result" "*result was NaN and would be *" } */
    result = y;
  else
    result = x;
  return result;
}

int
main (void)
{
  EXPECT (lower_or_second (__builtin_nan (""), 1) == 1);
  EXPECT (lower_or_first (1, __builtin_nan ("")) == 1);
  EXPECT (__builtin_isnan (lower_or_second (1, __builtin_nan (""))));
}
