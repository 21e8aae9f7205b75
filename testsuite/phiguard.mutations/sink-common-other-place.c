/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Stores to two different places are sunk to the join as one.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=all" } */
/* { dg-fault sink-common-other-place } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

int left, right;

TESTED void
store (int first)
{
  if (first)
    left = 3; /* { dg-vetoed refuted "it changes what is stored in memory" } */
  else
    right = 4;
}

int
main (void)
{
  store (1);
  EXPECT (left == 3 && right == 0);
  store (0);
  EXPECT (left == 3 && right == 4);
}
