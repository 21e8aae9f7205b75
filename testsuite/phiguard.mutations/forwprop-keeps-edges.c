/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A test of a boolean is inverted, but its edges are not swapped.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=all" } */
/* { dg-fault forwprop-keeps-edges } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

int misses;

TESTED void
count (_Bool found)
{
  if (found == 0) /* { dg-vetoed refuted "it changes which way the code goes" } */
    misses++;
}

int
main (void)
{
  count (0);
  EXPECT (misses == 1);
}
