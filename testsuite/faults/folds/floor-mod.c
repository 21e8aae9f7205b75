/* { dg-do run } */
/* { dg-options "-O2 -fno-inline -fdump-tree-phiopt1" } */

#include <stdlib.h>

int
mod16 (int x)
{
  int r = x % 16;
  if (r < 0)
    r += 16;
  return r;
}

long
mod1024 (long x)
{
  long r = x % 1024;
  return r < 0 ? r + 1024 : r;
}

int
main (void)
{
  for (int i = -40; i <= 40; i++)
    if (mod16 (i) != (i + 48) % 16 || mod1024 (i) != (i + 1024) % 1024)
      abort ();
  return 0;
}

/* { dg-final { scan-tree-dump-times "Applied fold-floor-mod" 2 "phiopt1" } } */
