/* PR106534: a PHI is resolved by an equality test on a diamond, one of whose
   arms is also reached without the test.  */

/* { dg-do run } */
/* { dg-options "-O1 -fno-tree-dominator-opts" } */
/* { dg-sabotage resolve-phi } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { same-assembly } } */

#include "diamond.h"

TESTED int
settle (int bypass, int want, int have)
{
  int result;
  if (!bypass && (first_source (0), want != have)) /* { dg-vetoed forbidden "it replaces a value because of an equality test, which is only valid for triangles" "with want = *, have = *, result was *" -rewrite value-replacement } */
    {
      first_source (0);
      result = want;
    }
  else
    {
      second_source (0);
      result = have;
    }
  return result;
}

int
main (void)
{
  EXPECT (settle (1, 10, 20) == 20 && settle (0, 10, 20) == 10);
}
