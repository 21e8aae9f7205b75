/* { dg-do run } */
/* { dg-options "-O2 -ftree-vectorize" } */

#include <stdint.h>
#include <stdlib.h>

#define DEF_SAT_ADD(T)				\
  T __attribute__ ((noinline))			\
  sat_add_##T (T x, T y)			\
  {						\
    T sum = x + y;				\
    return sum < x ? (T) -1 : sum;		\
  }

DEF_SAT_ADD (uint32_t)
DEF_SAT_ADD (uint64_t)

#define CHECK(T, X, Y, R) if (sat_add_##T (X, Y) != (R)) abort ()

int
main (void)
{
  CHECK (uint32_t, 1, 2, 3);
  CHECK (uint32_t, 5, 0, 5);
  CHECK (uint32_t, UINT32_MAX - 1, 2, UINT32_MAX);
  CHECK (uint64_t, UINT32_MAX, 1, UINT32_MAX + 1ULL);
  CHECK (uint64_t, UINT64_MAX, UINT64_MAX, UINT64_MAX);
  return 0;
}
