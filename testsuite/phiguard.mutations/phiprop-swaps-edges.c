/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The load on each edge takes its address from the other edge.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=all" } */
/* { dg-fault phiprop-swaps-edges } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

int left = 3, right = 4;

TESTED int
pick (int first)
{
  int *chosen = first ? &left : &right;
  return *chosen; /* { dg-vetoed refuted "it changes the result" } */
}

int
main (void)
{
  EXPECT (pick (1) == 3);
}
