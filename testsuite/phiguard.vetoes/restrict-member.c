/* The added accesses to a variable break a restrict promise that GCC makes use
   of only after cselim.  The pointer is a member of a parameter.  */

/* { dg-do run } */
/* { dg-require-gcc 16- } */
/* { dg-options "-Ofast" } */
/* { dg-final { if-defined __x86_64__ fails-unguarded } } */

#include "expect.h"

typedef unsigned long size;

struct aim
{
  int *restrict target;
};

int level;

TESTED void
set (struct aim aim, int *other, int before, int after, size a, size b,
     size c, size d)
{
  size zero = (a + b + c + d) - (d + c + a + b);
  int *chosen = zero ? other : aim.target;
  if (before) /* { dg-vetoed unknown "it adds an access that may break a restrict promise" } */
    level = 1;
  *chosen = 3;
  if (after) /* { dg-vetoed unknown "it adds an access that may break a restrict promise" } */
    level = 2;
}

int
main (void)
{
  set ((struct aim){ &level }, 0, 0, 0, 1, 2, 3, 4);
  EXPECT (level == 3);
}
