/* The function's set of escaped variables is emptied.  */

/* { dg-do run } */
/* { dg-require-gcc 12- } */
/* { dg-options "-O2" } */
/* { dg-sabotage forget-escapes instance=2 } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

int *kept;

TESTED void
poke (void)
{
  *kept = 3;
}

TESTED int
poked (int fails)
{
  if (fails) /* { dg-vetoed unknown "it changes something that is not modelled" } */
    __builtin_abort ();
  int level = 1;
  kept = &level;
  poke ();
  return level;
}

int
main (void)
{
  return poked (0) != 3;
}
