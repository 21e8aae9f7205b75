/* A popcount is moved above its guard, with a range that leaves out zero.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-fault builtin-keeps-range } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED int
count_bits (unsigned mask, int *none)
{
  int result = 0;
  if (mask != 0) /* { dg-vetoed refuted "it leaves a recorded range that no longer holds" "with mask = 0, result would be 0, outside the range ?1, 32? recorded for it at builtin-keeps-range.c:15" } */
    result = __builtin_popcount (mask);
  *none = result * 2 < 1;
  return result;
}

int
main (void)
{
  int none;
  EXPECT (count_bits (0, &none) == 0 && none);
}
