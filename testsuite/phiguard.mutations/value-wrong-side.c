/* Zero is taken for a neutral element on the left of a subtraction.  */

/* { dg-do run } */
/* { dg-options "-O1" } */
/* { dg-fault value-wrong-side } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED unsigned
difference (unsigned a, unsigned b)
{
  unsigned result = b;
  if (a != 0) /* { dg-vetoed refuted "it changes the result" } */
    result = a - b;
  return result;
}

int
main (void)
{
  EXPECT (difference (0, 3) == 3);
}
