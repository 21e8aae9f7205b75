/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Two blocks are merged, although they store to different places.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=all" } */
/* { dg-fault pre-other-place } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

int left, right;

TESTED void
store (int first)
{
  if (first) /* { dg-vetoed refuted "it changes what is stored in memory" } */
    left = 3;
  else
    right = 3;
}

int
main (void)
{
  store (1);
  EXPECT (left == 3 && right == 0);
  store (0);
  EXPECT (right == 3);
}
