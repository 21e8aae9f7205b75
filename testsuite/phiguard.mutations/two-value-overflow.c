/* A test becomes a signed addition that gives the right bits but
   overflows.  */

/* { dg-do run } */
/* { dg-options "-O2 -ftrapv -fno-thread-jumps -fno-tree-pre" } */
/* { dg-fault two-value-overflow } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED int
near_limit (int far, int *seen)
{
  int step = -1;
  if (far)
    {
      *seen = 1;
      step = -2;
    }
  int result = __INT_MAX__;
  if (step == -2) /* { dg-vetoed refuted "it adds a signed overflow that traps" "with step = -2, *" } */
    result = __INT_MAX__ - 1;
  return result;
}

int
main (void)
{
  int seen;
  EXPECT (near_limit (1, &seen) == __INT_MAX__ - 1);
}
