/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An OR of tests of two values is taken for two labels of the first.  */

/* { dg-do run } */
/* { dg-options "-O2 --param=case-values-threshold=5 --param=logical-op-non-short-circuit=1" } */
/* { dg-fault iftoswitch-or-of-other-value } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED int
grade (int mark, int bonus)
{
  if (mark == 1) /* { dg-vetoed refuted "it changes which way the code goes" } */
    return 17;
  if (mark == 2)
    return 4;
  if (mark == 3)
    return 61;
  if (mark == 4)
    return 23;
  if (mark == 6 || bonus == 9)
    return 50;
  return 0;
}

int
main (void)
{
  EXPECT (grade (9, 0) == 0);
}
