/* A test becomes arithmetic, as if the operand had only two values.  */

/* { dg-do run } */
/* { dg-options "-O1" } */
/* { dg-fault two-value-wide-range } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED unsigned
rank (unsigned score)
{
  unsigned result = 8;
  if (score == 0) /* { dg-vetoed refuted "it changes the result" "with score = 2, result was 8 and would be 9" } */
    result = 7;
  return result;
}

int
main (void)
{
  EXPECT (rank (0) == 7 && rank (50) == 8);
}
