/* An attribute switches the passes on for one function and off for another.  */

/* { dg-do run } */
/* { dg-options "-O2 -fno-ssa-phiopt" } */
/* { dg-sabotage permute-edges-only instance=1 } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { log-times {.function != "switched_on" and .pass != "pre"} 0 } } */

#include "diamond.h"

TESTED __attribute__ ((optimize ("ssa-phiopt"))) int
switched_on (int first, int x)
{
  if (x < 0) /* { dg-proved abs } */
    x = -x;
  if (first) /* { dg-vetoed refuted "it uses a value that its definition does not dominate" } */
    x = first_source (x);
  else
    x = second_source (x);
  return x;
}

TESTED __attribute__ ((optimize (0))) int
switched_off (int x)
{
  if (x < 0)
    x = -x;
  return x;
}

int
main (void)
{
  EXPECT (switched_on (1, -5) == 105 && switched_off (-5) == 5);
}
