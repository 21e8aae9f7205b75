/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Two blocks with the same test are merged, although their true and false
   edges are swapped.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=all" } */
/* { dg-fault pre-ignores-swapped-edges } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

int hits;

TESTED void
count (int below, int a, int b)
{
  if (below) /* { dg-vetoed refuted "it changes which way the code goes" } */
    {
      if (a < b)
	goto hit;
      return;
    }
  if (a < b)
    return;
hit:
  hits++;
}

int
main (void)
{
  count (1, 1, 2);
  EXPECT (hits == 1);
  count (0, 1, 2);
  EXPECT (hits == 1);
}
