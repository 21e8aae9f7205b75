/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A store is dropped, and a statement from an earlier block arrives below the
   load that needed it.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit live-store-dropped } */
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
  int triple = value * 3;
  if (wanted)
    {
      cell = value; /* { dg-vetoed refuted "it changes the result" } */
      return cell + triple;
    }
  return 0;
}

int
main (void)
{
  EXPECT (victim (1, 5) == 20);
}
