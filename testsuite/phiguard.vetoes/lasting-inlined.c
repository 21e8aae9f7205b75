/* PR126456 in a function that is inlined into a loop, where if-conversion would
   make the vetoed fold again.  */

/* { dg-do run } */
/* { dg-require-gcc 14-16 } */
/* { dg-options "-O3" } */

#include "expect.h"

static inline short
cap (short a, short s)
{
  short g;
  if (a <= 40) /* { dg-vetoed refuted "it changes the result" "*g was 40 and would be 39" } */
    g = a < s ? a : s;
  else
    g = s > 39 ? 39 : s;
  return g;
}

TESTED void
cap_all (short *restrict grant, const short *level, const short *supply, int n)
{
  for (int i = 0; i < n; i++)
    grant[i] = cap (level[i], supply[i]);
}

int
main (void)
{
  short level[32], supply[32], grant[32];
  for (int i = 0; i < 32; i++)
    level[i] = 40, supply[i] = 50;
  cap_all (grant, level, supply, 32);
  EXPECT (grant[7] == 40);
}
