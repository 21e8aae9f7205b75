/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A term that a sum has three times is multiplied by two.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=all" } */
/* { dg-fault reassoc-repeat-off-by-one } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED unsigned
sum (unsigned x, unsigned a, unsigned b)
{
  unsigned result = x + a;
  result += x;
  result += b;
  return result + x; /* { dg-vetoed refuted "it changes the result" } */
}

int
main (void)
{
  EXPECT (sum (5, 10, 20) == 45);
}
