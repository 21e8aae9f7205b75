/* "(a <=> b) > 0" becomes "a >= b".  */

/* { dg-do run } */
/* { dg-options "-O1" } */
/* { dg-fault spaceship-includes-equal } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { log-has {.verdict == "refuted"} } } */

#include "expect.h"

TESTED int
is_after (long a, long b)
{
  int order;
  if (a == b)
    order = 0;
  else if (a < b) /* { dg-vetoed refuted "it changes the result" "* was 0 and would be 1" } */
    order = -1;
  else
    order = 1;
  return order > 0;
}

int
main (void)
{
  EXPECT (!is_after (3, 3));
}
