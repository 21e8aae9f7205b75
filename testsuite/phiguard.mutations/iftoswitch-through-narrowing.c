/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tests of the low byte of a word become a switch on the whole word.  */

/* { dg-do run } */
/* { dg-options "-O2 --param=case-values-threshold=5" } */
/* { dg-fault iftoswitch-through-narrowing } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED int
grade (unsigned word)
{
  unsigned char mark = word;
  if (mark == 1)
    return 17;
  if (mark == 2) /* { dg-vetoed refuted "it changes which way the code goes" } */
    return 4;
  if (mark == 3)
    return 61;
  if (mark == 4)
    return 23;
  if (mark == 5)
    return 90;
  if (mark == 6)
    return 8;
  if (mark == 7)
    return 35;
  return 0;
}

int
main (void)
{
  EXPECT (grade (0x103) == 61);
}
