/* { dg-do run } */
/* { dg-options "-O2" } */

#include <limits.h>

extern void abort (void);

__attribute__ ((noipa)) unsigned
mid (unsigned a, unsigned b)
{
  return a < b ? a + (b - a) / 2 : b + (a - b) / 2;
}

__attribute__ ((noipa)) unsigned long
midl (unsigned long lo, unsigned long hi)
{
  if (lo <= hi)
    return lo + ((hi - lo) >> 1);
  return hi + ((lo - hi) >> 1);
}

int
main (void)
{
  if (mid (2, 8) != 5 || mid (8, 2) != 5 || mid (7, 4) != 5)
    abort ();
  if (mid (UINT_MAX, UINT_MAX - 2) != UINT_MAX - 1)
    abort ();
  if (midl (0, ULONG_MAX) != ULONG_MAX / 2 || midl (3, 3) != 3)
    abort ();
  return 0;
}
