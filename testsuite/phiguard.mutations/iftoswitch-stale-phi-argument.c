/* SPDX-License-Identifier: GPL-3.0-or-later */
/* In the second PHI of the join, the last case gets the argument of the case
   before it.  */

/* { dg-do run } */
/* { dg-options "-O2 --param=case-values-threshold=5" } */
/* { dg-fault iftoswitch-stale-phi-argument } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED int
area (int size)
{
  int width, height;
  if (size == 1) /* { dg-vetoed refuted "it changes the result" "with size = 5, height was 13 and would be 6" } */
    width = 3, height = 5;
  else if (size == 2)
    width = 7, height = 2;
  else if (size == 3)
    width = 4, height = 9;
  else if (size == 4)
    width = 8, height = 6;
  else if (size == 5)
    width = 11, height = 13;
  else
    width = 1, height = 10;
  return width * height;
}

int
main (void)
{
  EXPECT (area (4) == 48 && area (5) == 143);
}
