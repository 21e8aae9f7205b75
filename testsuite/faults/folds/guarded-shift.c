/* { dg-do compile } */
/* { dg-options "-O2 -fdump-tree-optimized" } */

#include <limits.h>
#include <stdint.h>

#define BITS(T) (sizeof (T) * CHAR_BIT)
#define SHIFTS(T) \
  T shl_##T (T x, unsigned n) { return n < BITS (T) ? x << n : 0; } \
  T shr_##T (T x, unsigned n) { return n >= BITS (T) ? 0 : x >> n; }

SHIFTS (uint32_t)
SHIFTS (uint64_t)

/* { dg-final { scan-tree-dump-not "goto" "optimized" } } */
