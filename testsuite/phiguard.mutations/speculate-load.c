/* A load is moved above the test of its pointer.  */

/* { dg-do run } */
/* { dg-options "-O1 -fno-tree-sink" } */
/* { dg-fault speculate } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED int
value_or_default (int present, const int *p)
{
  int result = 5;
  if (present) /* { dg-vetoed refuted "it reads memory that may not be readable" "with present = 0, *" } */
    result = *p;
  return result;
}

int
main (void)
{
  EXPECT (value_or_default (0, 0) == 5);
}
