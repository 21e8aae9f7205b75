/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A store between two tests goes with its block.  */

/* { dg-do run } */
/* { dg-options "-O2 --param=case-values-threshold=5" } */
/* { dg-fault iftoswitch-drops-store } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

int is_high;

TESTED int
grade (int mark)
{
  if (mark == 1) /* { dg-vetoed refuted "it uses a released SSA name" } */
    return 17;
  if (mark == 2)
    return 4;
  if (mark == 3)
    return 61;
  is_high = 1;
  if (mark == 4)
    return 23;
  if (mark == 5)
    return 90;
  if (mark == 6)
    return 8;
  return 0;
}

int
main (void)
{
  EXPECT (grade (5) == 90 && is_high);
}
