/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The inner comparison is negated as if its operands were swapped, which is
   wrong where they are equal.  */

/* { dg-do run } */
/* { dg-options "-O2 --param=logical-op-non-short-circuit=1 -fplugin-arg-phiguard-passes=all" } */
/* { dg-fault ifcombine-swaps-to-invert } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

int hits;

TESTED void
check (int level, int a, int b)
{
  if (level < 0) /* { dg-vetoed refuted "it changes which way the code goes" } */
    goto hit;
  if (a < b)
    goto hit;
  return;
hit:
  hits++;
}

int
main (void)
{
  check (9, 4, 4);
  EXPECT (hits == 0);
}
