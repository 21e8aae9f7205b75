/* The SSA form stays valid, and the result changes.  The witness gives small
   inputs under their source names, and the old and the new result.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-sabotage swap-arguments instance=1 } */
/* { dg-final { fails-unguarded } } */

#include "diamond.h"

TESTED int
pick_code (int temp)
{
  int code;
  if (temp > 63) /* { dg-message {vetoed a phiopt1 rewrite of this diamond: it changes the result} } */
    {
      first_source (0);
      code = 7;
    }
  else
    {
      second_source (0);
      code = 9;
    }
  return code;
}

/* { dg-final { log-has {.witness // "" | test("^with temp = -?[0-9]{1,2}, code was (7 and would be 9|9 and would be 7)$")} } } */

int
main (void)
{
  EXPECT (pick_code (64) == 7 && pick_code (63) == 9);
}
