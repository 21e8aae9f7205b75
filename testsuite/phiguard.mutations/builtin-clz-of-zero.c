/* The guard of __builtin_clz is dropped, although it is undefined for
   zero.  */

/* { dg-do run } */
/* { dg-options "-O1" } */
/* { dg-fault builtin-clz-of-zero } */
/* { dg-final { if-defined __x86_64__ fails-unguarded } } */

#include "expect.h"

TESTED int
leading_zeros (unsigned mask)
{
  int result = 32;
  if (mask != 0) /* { dg-vetoed refuted "it counts the zero bits of zero" "with mask = 0, *" } */
    result = __builtin_clz (mask);
  return result;
}

int
main (void)
{
  EXPECT (leading_zeros (0) == 32);
}
