/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Two blocks are merged, although one tests < and the other <=.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=all" } */
/* { dg-fault pre-other-comparison } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

int hits;

TESTED void
count (int strict, int a, int b)
{
  if (strict) /* { dg-vetoed refuted "it changes which way the code goes" } */
    {
      if (a < b)
	goto hit;
    }
  else if (a <= b)
    goto hit;
  return;
hit:
  hits++;
}

int
main (void)
{
  count (1, 5, 5);
  EXPECT (hits == 0);
  count (0, 5, 5);
  EXPECT (hits == 1);
}
