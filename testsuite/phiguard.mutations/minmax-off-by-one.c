/* MIN_EXPR or MAX_EXPR is formed with a bound that is two away from the one
   tested.  */

/* { dg-do run } */
/* { dg-options "-O1" } */
/* { dg-fault minmax-off-by-one } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED int
raise_to_floor (int level)
{
  int result = 12;
  if (level > 10) /* { dg-vetoed refuted "it changes the result" "with level = 11, result was 11 and would be 12" } */
    result = level;
  return result;
}

int
main (void)
{
  EXPECT (raise_to_floor (11) == 11);
}
