/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The loop that compares the values of common stores ends one early, so all
   arms store the first one's.  */

/* { dg-do run } */
/* { dg-options "-O2 -fno-tree-cselim -fplugin-arg-phiguard-passes=all" } */
/* { dg-fault sink-common-skips-last } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

int cell;

TESTED void
store (int first)
{
  if (first)
    cell = 3; /* { dg-vetoed refuted "it changes what is stored in memory" } */
  else
    cell = 4;
}

int
main (void)
{
  store (1);
  EXPECT (cell == 3);
  store (0);
  EXPECT (cell == 4);
}
