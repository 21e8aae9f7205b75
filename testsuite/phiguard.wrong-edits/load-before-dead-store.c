/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A load is hoisted above the store that it read, which then looks dead.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit load-before-dead-store } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED void
fill (int *cell)
{
  *cell = 100;
}

TESTED int
victim (int wanted, int value)
{
  int cell;
  fill (&cell);
  if (wanted)
    {
      cell = value;
      return cell + 1; /* { dg-vetoed unknown "it may rely on context that is not modelled" } */
    }
  return 0;
}

int
main (void)
{
  EXPECT (victim (1, 5) == 6);
}
