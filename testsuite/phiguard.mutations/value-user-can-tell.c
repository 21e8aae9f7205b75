/* A PHI changes its value, although its one user can tell the difference.  */

/* { dg-do run } */
/* { dg-options "-O1" } */
/* { dg-fault value-user-can-tell } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED int
is_large (int size)
{
  if (size == 4) /* { dg-vetoed refuted "it changes the result" "with size = 4, size was 90 and would be 4" } */
    size = 90;
  return size > 50;
}

int
main (void)
{
  EXPECT (is_large (4));
}
