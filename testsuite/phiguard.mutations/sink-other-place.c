/* Stores to two different places are merged into one, so that a store found in
   only one arm of a diamond becomes unconditional.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-fault sink-other-place } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED void
file_under (int left, int *a, int *b)
{
  if (left) /* { dg-vetoed forbidden "it makes the store of one arm unconditional, which is only valid for triangles" "*, ?b was *" } */
    *a = 1;
  else
    *b = 2;
}

int
main (void)
{
  int a = 0, b = 0;
  file_under (1, &a, &b);
  file_under (0, &a, &b);
  EXPECT (a == 1 && b == 2);
}
