/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The labels stay in the order of the tests.  Later passes search them by
   halves.  */

/* { dg-do run } */
/* { dg-options "-O2 --param=case-values-threshold=5" } */
/* { dg-fault iftoswitch-unsorted } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED int
grade (int mark)
{
  if (mark == 5) /* { dg-vetoed refuted "it leaves malformed GIMPLE" "*case labels not sorted*" } */
    return 17;
  if (mark == 2)
    return 4;
  if (mark == 6)
    return 61;
  if (mark == 1)
    return 23;
  if (mark == 4)
    return 90;
  if (mark == 3)
    return 8;
  return 0;
}

int
main (void)
{
  EXPECT (grade (1) == 23 && grade (6) == 61);
}
