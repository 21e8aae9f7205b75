/* The divisor is set in a loop that may not run.  Its recorded range leaves that
   out, and value_replacement trusts it.  */

/* { dg-do run } */
/* { dg-options "-O2" } */

#include "expect.h"

TESTED unsigned
wrap_round (unsigned x, int n, const volatile unsigned *sizes)
{
  unsigned size, rest = 0;
  for (int i = 0; i < n; i++)
    size = (sizes[i] & 15) + 1;
  __asm__ volatile ("" : : : "memory");
  if (x != 0) /* { dg-vetoed unknown "it relies on a recorded range where that may not hold" } */
    rest = x % size;
  return rest;
}

int
main (void)
{
  unsigned sizes[] = { 4 };
  EXPECT (wrap_round (12, 1, sizes) == 2);
}
