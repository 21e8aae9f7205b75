/* Of two stores of the same bits only the first is left, and with it its
   type.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-sabotage repeat-previous-store instance=1 } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED float
cleared (float *same, void *cell, int *whole, int fails)
{
  *same = 1;
  *(int *) cell = 0;
  int seen = *whole;
  *(float *) cell = 0;
  if (fails) /* { dg-vetoed unknown "it changes the type or alignment of an access" } */
    __builtin_abort ();
  return *same + seen;
}

int
main (void)
{
  void *cell = __builtin_malloc (sizeof (float));
  EXPECT (cleared (cell, cell, cell, 0) == 0);
}
