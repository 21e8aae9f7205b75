/* A veto takes away one rewrite.  Those before and after it in the same run of
   the pass stay.  */

/* { dg-do run } */
/* { dg-options "-O2 -fdump-tree-phiopt1=pass.dump" } */
/* { dg-sabotage use-value-on-other-edge } */
/* { dg-final { fails-unguarded -fchecking } } */
/* { dg-final { same-assembly } } */

#include "diamond.h"

TESTED int
choose (int first, int x, int floor, int ceiling)
{
  int result;
  if (x < floor) /* { dg-proved min-max } */
    x = floor;
  if (first) /* { dg-vetoed refuted "it uses a value that its definition does not dominate" } */
    result = first_source (x);
  else
    result = second_source (x);
  if (result > ceiling) /* { dg-proved min-max } */
    result = ceiling;
  return result;
}

int
main (void)
{
  EXPECT (choose (1, 1, 5, 150) == 105 && choose (0, 1, 5, 150) == 150);
}
