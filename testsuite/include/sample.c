/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The program that the test scripts compile.  Its first conditional is a
   rewrite that every GCC gets right; its second is a diamond to sabotage.  */

#include "diamond.h"

TESTED int
choose (int first, int x, int floor)
{
  int result;
  if (x < floor)
    x = floor;
  if (first)
    result = first_source (x) * 3;
  else
    result = second_source (x) * 5;
  return result ^ 1;
}

int
main (void)
{
  EXPECT (choose (1, 1, 5) == (315 ^ 1));
  EXPECT (choose (0, 7, 5) == (1035 ^ 1));
  return 0;
}
