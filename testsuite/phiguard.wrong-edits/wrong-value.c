/* The SSA form stays valid, and the result changes.  The witness gives small
   inputs under their source names, and the old and the new result.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-sabotage swap-arguments instance=1 } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { log-has {.shape == "diamond" and .pass == "phiopt1" and .action == "vetoed"} } } */

#include "diamond.h"

TESTED int
pick_code (int temp)
{
  int code;
  if (temp > 63) /* { dg-vetoed refuted "it changes the result" "with temp = 64, code was 7 and would be 9" } */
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

int
main (void)
{
  EXPECT (pick_code (64) == 7 && pick_code (63) == 9);
}
