/* { dg-do compile } */
/* { dg-options "-O -fdump-tree-phiopt1" } */

#include <limits.h>

unsigned f (unsigned x) { return x > UINT_MAX >> 4 ? UINT_MAX : x << 4; }
unsigned g (unsigned x) { return x < 0x10000 ? x << 16 : ~0u; }

unsigned long
pages_to_bytes (unsigned long pages)
{
  if (pages > (ULONG_MAX >> 12))
    return ULONG_MAX;
  return pages << 12;
}

/* { dg-final { scan-tree-dump-not "PHI <" "phiopt1" } } */
