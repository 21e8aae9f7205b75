/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Two ranges that share one value are taken not to overlap, so that value gets
   two labels.  */

/* { dg-do run } */
/* { dg-options "-O2 --param=case-values-threshold=5" } */
/* { dg-fault iftoswitch-ranges-touch } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED int
grade (unsigned mark)
{
  if (mark >= 10 && mark <= 13) /* { dg-vetoed refuted "it leaves malformed GIMPLE" } */
    return 50;
  if (mark >= 13 && mark <= 16)
    return 70;
  if (mark == 1)
    return 17;
  if (mark == 3)
    return 4;
  if (mark == 5)
    return 61;
  if (mark == 7)
    return 23;
  return 0;
}

int
main (void)
{
  EXPECT (grade (13) == 50 && grade (16) == 70);
}
