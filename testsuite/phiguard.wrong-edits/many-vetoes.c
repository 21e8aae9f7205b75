/* Several bad rewrites in one run are each found, and each logged once.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-sabotage permute-edges-only instance=1 } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { log-times {.verdict == "refuted"} 3 } } */
/* { dg-final { same-assembly } } */

#include "diamond.h"

TESTED int
chain (int steps, int x)
{
  if (steps & 1) /* { dg-vetoed refuted "it uses a value that its definition does not dominate" } */
    x = first_source (x);
  else
    x = second_source (x);
  if (steps & 2) /* { dg-vetoed refuted "it uses a value that its definition does not dominate" } */
    x = first_source (x);
  else
    x = second_source (x);
  if (steps & 4) /* { dg-vetoed refuted "it uses a value that its definition does not dominate" } */
    x = first_source (x);
  else
    x = second_source (x);
  return x;
}

int
main (void)
{
  EXPECT (chain (0, 0) == 600 && chain (5, 0) == 400 && chain (7, 0) == 300);
}
