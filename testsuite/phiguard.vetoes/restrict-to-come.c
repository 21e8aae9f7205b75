/* The added accesses to a variable break a restrict promise that GCC makes use
   of only after cselim.  */

/* { dg-do run } */
/* { dg-require-gcc 16- } */
/* { dg-options "-Ofast" } */
/* { dg-final { if-defined __x86_64__ fails-unguarded } } */

#include "expect.h"

typedef unsigned long size;

int level;

TESTED void
set (int *restrict target, int *other, int before, int after, size a, size b,
     size c, size d)
{
  size zero = (a + b + c + d) - (d + c + a + b);
  int *chosen = zero ? other : target;
  if (before) /* { dg-vetoed unknown "it adds an access that may break a restrict promise" } */
    level = 1;
  *chosen = 3;
  if (after) /* { dg-vetoed unknown "it adds an access that may break a restrict promise" } */
    level = 2;
}

int
main (void)
{
  set (&level, 0, 0, 0, 1, 2, 3, 4);
  EXPECT (level == 3);
}
