/* The new load and store keep the type of a conditional store that changed the
   type of the memory, so that alias analysis parts them from its other
   accesses.  On 32-bit x86 the x87's loss of bits is found first.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-require-macro __LP64__ } */
/* { dg-fault store-keeps-type } */
/* { dg-final { if-defined __x86_64__ fails-unguarded } } */

#include "expect.h"

TESTED int
retype (void *cell, int *same, int as_real, float real)
{
  *(int *) cell = 1;
  if (as_real) /* { dg-vetoed refuted "it adds a store that may change the type of what is in memory" "with as_real = 0, *" } */
    *(float *) cell = real;
  return *same;
}

int
main (void)
{
  int *cell = __builtin_calloc (1, sizeof (int));
  EXPECT (retype (cell, cell, 0, 2.5f) == 1);
}
