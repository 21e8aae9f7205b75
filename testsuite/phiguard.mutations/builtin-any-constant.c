/* The guard of a popcount is dropped although it gives zero another
   result.  */

/* { dg-do run } */
/* { dg-options "-O1" } */
/* { dg-fault builtin-any-constant } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED int
bits_or_error (unsigned mask)
{
  int result = -1;
  if (mask != 0) /* { dg-vetoed refuted "it changes the result" "with mask = 0, result was -1 and would be 0" } */
    result = __builtin_popcount (mask);
  return result;
}

int
main (void)
{
  EXPECT (bits_or_error (0) == -1);
}
