/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A volatile asm between two tests goes with its block.  It has no virtual
   operand that would dangle.  */

/* { dg-do run } */
/* { dg-options "-O2 --param=case-values-threshold=5" } */
/* { dg-fault iftoswitch-drops-asm } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

extern char probe[] __attribute__ ((weak));

TESTED int
grade (int mark)
{
  if (mark == 1) /* { dg-vetoed refuted "it adds or drops a side effect" } */
    return 17;
  if (mark == 2)
    return 4;
  if (mark == 3)
    return 61;
  asm volatile (".globl probe\nprobe:" : :);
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
  EXPECT (grade (5) == 90 && probe);
}
