/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A load is sunk to its use, below a store that may change what it reads.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=all" } */
/* { dg-fault sink-load-past-store } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED int
exchange (int wanted, int *cell, int *other)
{
  int old = *cell; /* { dg-vetoed unknown "it may rely on context that is not modelled" } */
  *other = 9;
  if (wanted)
    return old;
  return 0;
}

int
main (void)
{
  int cell = 3;
  EXPECT (exchange (1, &cell, &cell) == 3);
}
