/* A floating-point division is moved above its guard, and raises an exception
   that the source does not.  */

/* { dg-do run } */
/* { dg-options "-O1 -fno-tree-sink -lm" } */
/* { dg-require-macro __unix__ } */
/* { dg-fault speculate } */
/* { dg-final { fails-unguarded } } */

#include <fenv.h>
#include "expect.h"

TESTED double
ratio (int valid, double a, double b)
{
  double result = 5;
  if (valid) /* { dg-vetoed refuted "it adds a floating-point trap" "with valid = 0, *the new code computes a / b at speculate-float-trap.c:18, which traps" } */
    result = a / b;
  return result;
}

int
main (void)
{
  feclearexcept (FE_ALL_EXCEPT);
  EXPECT (ratio (0, 1, 0) == 5 && !fetestexcept (FE_DIVBYZERO));
}
