/* { dg-do compile } */
/* { dg-options "-O2 -fdump-tree-optimized" } */

#define FSHL(NAME, TYPE, BITS)				\
  TYPE							\
  NAME (TYPE hi, TYPE lo, int n)			\
  {							\
    n &= BITS - 1;					\
    if (n == 0)						\
      return hi;					\
    return (hi << n) | (lo >> (BITS - n));		\
  }

FSHL (fshl32, __UINT32_TYPE__, 32)
FSHL (fshl64, __UINT64_TYPE__, 64)

/* { dg-final { scan-tree-dump-not "goto" "optimized" } } */
