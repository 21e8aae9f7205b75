/* The same rewrite on a diamond with no open arm keeps the result, but the
   rule forbids it all the same while the branch stays.  */

/* { dg-do run } */
/* { dg-options "-O1 -fno-tree-fre" } */
/* { dg-sabotage resolve-phi instance=1 } */
/* { dg-final { same-assembly } } */

#include "diamond.h"

TESTED int
settle (int want, int have)
{
  int result;
  if (want != have) /* { dg-vetoed forbidden "it replaces a value because of an equality test, which is only valid for triangles" -rewrite value-replacement } */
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
  EXPECT (settle (10, 20) == 10 && settle (7, 7) == 7);
}
