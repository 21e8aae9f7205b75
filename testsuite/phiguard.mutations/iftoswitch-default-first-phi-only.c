/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Only the first PHI of the join gets an argument for the new default
   edge.  */

/* { dg-do run } */
/* { dg-options "-O2 --param=case-values-threshold=5" } */
/* { dg-fault iftoswitch-default-first-phi-only } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED int
area (int size)
{
  int width = 1, height = 10;
  if (size == 1) /* { dg-vetoed refuted "it leaves a PHI without one argument for each edge" } */
    width = 3, height = 5;
  else if (size == 2)
    width = 7, height = 2;
  else if (size == 3)
    width = 4, height = 9;
  else if (size == 4)
    width = 8, height = 6;
  else if (size == 5)
    width = 11, height = 13;
  return width * height;
}

int
main (void)
{
  EXPECT (area (0) == 10);
}
