/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A signed sum is regrouped, and a partial sum that the program never forms
   overflows.  */

/* { dg-do run } */
/* { dg-options "-O2 -ftrapv -fplugin-arg-phiguard-passes=all" } */
/* { dg-fault reassoc-signed-overflow } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED int
sum (int a, int b, int c)
{
  int partial = c + a;
  return partial + b; /* { dg-vetoed refuted "it adds a signed overflow that traps" } */
}

int
main (void)
{
  EXPECT (sum (__INT_MAX__, 1, -5) == __INT_MAX__ - 4);
}
