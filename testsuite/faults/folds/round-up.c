/* { dg-do run } */
/* { dg-options "-O2 -fdump-tree-phiopt1" } */

#include <stddef.h>

#define ALIGN(NAME, T, N)			\
  __attribute__ ((noipa)) T			\
  NAME (T n)					\
  {						\
    if (n & (N - 1))				\
      n = (n & ~(T) (N - 1)) + N;		\
    return n;					\
  }

ALIGN (word_align, unsigned, 8)
ALIGN (page_align, size_t, 4096)

int
main ()
{
  if (word_align (0) != 0 || word_align (1) != 8 || word_align (8) != 8
      || word_align (-1u) != 0)
    __builtin_abort ();
  if (page_align (4095) != 4096 || page_align (4097) != 8192)
    __builtin_abort ();
  return 0;
}

/* { dg-final { scan-tree-dump-times "Applied fold-round-up" 2 "phiopt1" } } */
