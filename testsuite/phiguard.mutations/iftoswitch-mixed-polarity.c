/* SPDX-License-Identifier: GPL-3.0-or-later */
/* In an OR, a test for being outside a range is taken for one for being inside
   it.  */

/* { dg-do run } */
/* { dg-options "-O2 -fno-tree-vrp --param=case-values-threshold=5 --param=logical-op-non-short-circuit=1" } */
/* { dg-fault iftoswitch-mixed-polarity } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED int
grade (unsigned mark)
{
  if (mark == 1) /* { dg-vetoed refuted "it changes which way the code goes" } */
    return 17;
  if (mark == 2)
    return 4;
  if (mark == 3)
    return 61;
  if (mark == 4)
    return 23;
  _Bool is_inside = mark - 6 <= 2, is_outside = mark - 11 > 2;
  if (is_inside | is_outside)
    return 50;
  return 0;
}

int
main (void)
{
  EXPECT (grade (11) == 0 && grade (20) == 50);
}
