/* "a ? a / b : 0" becomes "a / b", which divides zero by zero.  */

/* { dg-do run } */
/* { dg-options "-Os" } */
/* { dg-fault value-divides-by-zero } */
/* { dg-final { if-defined __x86_64__ fails-unguarded } } */

#include "expect.h"

TESTED int
average (int sum, int count)
{
  int result = 0;
  if (sum != 0) /* { dg-vetoed refuted "it adds an undefined division" "*count = 0, *" } */
    result = sum / count;
  return result;
}

int
main (void)
{
  EXPECT (average (0, 0) == 0);
}
