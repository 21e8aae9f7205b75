/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The value loaded through one PHI of addresses is used again for a second
   PHI, after a store has changed it.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=all" } */
/* { dg-fault phiprop-stale-value } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

int left = 3, right = 4, spare = 5;

TESTED int
sum (int first, int replace, int *other)
{
  int *chosen = first ? &left : &right;
  int before = *chosen; /* { dg-vetoed refuted "it changes the result" } */
  *other = 9;
  if (replace)
    chosen = &spare;
  return before + *chosen;
}

int
main (void)
{
  EXPECT (sum (1, 0, &left) == 12);
}
