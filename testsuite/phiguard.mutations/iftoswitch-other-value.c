/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A test of another value, in the middle of the chain, becomes a case.  */

/* { dg-do run } */
/* { dg-options "-O2 --param=case-values-threshold=5" } */
/* { dg-fault iftoswitch-other-value } */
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
  if (bonus == 4)
    return 50;
  if (mark == 5)
    return 90;
  if (mark == 6)
    return 8;
  return 0;
}

int
main (void)
{
  EXPECT (grade (4, 0) == 0);
}
