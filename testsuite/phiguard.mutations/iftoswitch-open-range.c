/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The label of a range leaves out its last value.  */

/* { dg-do run } */
/* { dg-options "-O2 --param=case-values-threshold=5" } */
/* { dg-fault iftoswitch-open-range } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED int
grade (int mark)
{
  if (mark == 1) /* { dg-vetoed refuted "it changes which way the code goes" "with mark = 9, *" } */
    return 17;
  if (mark == 2)
    return 4;
  if (mark == 3)
    return 61;
  if (mark == 4)
    return 23;
  if (mark >= 6 && mark <= 9)
    return 50;
  return 0;
}

int
main (void)
{
  EXPECT (grade (9) == 50);
}
