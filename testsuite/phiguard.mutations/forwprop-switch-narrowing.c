/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A switch loses a cast of its index that drops the upper bits.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=all" } */
/* { dg-fault forwprop-switch-narrowing } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED int
decode (long long word, int operand)
{
  switch ((int) word) /* { dg-vetoed refuted "it changes which way the code goes" } */
    {
    case 1:
      return operand * 3;
    case 2:
      return operand + 4;
    case 5:
      return -operand;
    default:
      return 0;
    }
}

int
main (void)
{
  EXPECT (decode (0x100000001, 5) == 15);
}
