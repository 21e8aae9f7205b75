/* The branch is removed for one PHI, although a second PHI depends on it.  */

/* { dg-do run } */
/* { dg-options "-O1" } */
/* { dg-fault second-phi-ignored } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED int
smaller_and_tag (int a, int b, int *tag)
{
  int low = a, which = 10;
  if (b < a) /* { dg-vetoed refuted "it changes the result" "*which was 23 and would be 10" } */
    {
      low = b;
      which = 23;
    }
  *tag = which;
  return low;
}

int
main (void)
{
  int tag;
  EXPECT (smaller_and_tag (1, 2, &tag) == 1 && tag == 10);
  EXPECT (smaller_and_tag (2, 1, &tag) == 1 && tag == 23);
}
