/* A three-way comparison is folded although its operands may be unordered.  */

/* { dg-do run } */
/* { dg-options "-O1 -fno-trapping-math" } */
/* { dg-fault spaceship-nan } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { log-has {.verdict == "refuted"} } } */

#include "expect.h"

TESTED int
is_after (double a, double b)
{
  int order;
  if (a == b)
    order = 0;
  else if (a < b) /* { dg-vetoed refuted "it changes the result" "*NaN* was 1 and would be 0" } */
    order = -1;
  else
    order = 1;
  return order > 0;
}

int
main (void)
{
  EXPECT (is_after (__builtin_nan (""), 1));
}
