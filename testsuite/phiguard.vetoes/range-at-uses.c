/* The divisor's range comes from an unreachable call, and holds only where the
   old code divides.  */

/* { dg-do run } */
/* { dg-require-gcc 11-12 } */
/* { dg-final { if-defined __x86_64__ fails-unguarded } } */
/* { dg-options "-O2" } */

#include "expect.h"

TESTED unsigned
share (unsigned total, const unsigned *people)
{
  unsigned n = *people, each = 0;
  __asm__ volatile ("" : : : "memory");
  if (total != 0) /* { dg-vetoed refuted "it adds an undefined division" "with total = 0, n = 0, *" } */
    {
      if (n == 0)
	__builtin_unreachable ();
      each = total / n;
    }
  return each;
}

int
main (void)
{
  unsigned nobody = 0;
  EXPECT (share (0, &nobody) == 0);
}
