/* The rounds of the loop are promised to be independent.  Storing back in each
   of them breaks that promise.  */

/* { dg-do run } */
/* { dg-require-gcc 12- } */
/* { dg-options "-Ofast" } */

#include "expect.h"

TESTED void
use (void *p)
{
}

TESTED int
find (const int *keys, int n, int wanted)
{
  int found = -1;
  use (&found);
#pragma GCC ivdep
  for (int i = 0; i < n; i++)
    if (keys[i] == wanted) /* { dg-vetoed unknown "it adds a store that may race with another thread" } */
      found = i;
  use (&found);
  return found;
}

int
main (void)
{
  static const int keys[16] = { [5] = 7 };
  EXPECT (find (keys, 16, 7) == 5);
}
