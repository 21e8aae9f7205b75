/* The new load and store keep the type of a conditional store that changed the
   type of the memory, so that alias analysis parts them from its other
   accesses.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-fault store-keeps-type } */
/* { dg-final { if-defined __x86_64__ fails-unguarded } } */

#include "expect.h"

TESTED int
retype (void *cell, int *same, int as_real, float real)
{
  *(int *) cell = 1;
  if (as_real) /* { dg-vetoed refuted } */
    *(float *) cell = real;
  return *same;
}

int
main (void)
{
  int *cell = __builtin_calloc (1, sizeof (int));
  EXPECT (retype (cell, cell, 0, 2.5f) == 1);
}
