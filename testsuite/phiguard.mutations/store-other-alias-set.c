/* A store to a variable now claims another type than the declared one.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-sabotage alias-floats instance=1 } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

int level;

TESTED int
level_after (int *same, int fails)
{
  *same = 1;
  level = 3;
  if (fails) /* { dg-vetoed unknown "it changes the type or alignment of an access" } */
    __builtin_abort ();
  return *same;
}

int
main (void)
{
  EXPECT (level_after (&level, 0) == 3);
}
