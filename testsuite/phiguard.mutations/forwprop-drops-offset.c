/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An address is propagated into a store without its constant offset.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=all" } */
/* { dg-fault forwprop-drops-offset } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED void
store (int *cells)
{
  int *third = cells + 2;
  *third = 7; /* { dg-vetoed refuted "it changes what is stored in memory" } */
}

int
main (void)
{
  int cells[4] = { 0 };
  store (cells);
  EXPECT (cells[0] == 0 && cells[2] == 7);
}
