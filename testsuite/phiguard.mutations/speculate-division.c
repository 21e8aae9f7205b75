/* A division is moved above the test of its divisor.  */

/* { dg-do run } */
/* { dg-options "-O1 -fno-tree-sink" } */
/* { dg-fault speculate } */
/* { dg-final { if-defined __x86_64__ fails-unguarded } } */

#include "expect.h"

TESTED int
share (int total, int parts)
{
  int result = 5;
  if (parts > 0) /* { dg-vetoed refuted "it adds an undefined division" "with parts = 0, *" } */
    result = total / parts;
  return result;
}

int
main (void)
{
  EXPECT (share (9, 0) == 5);
}
