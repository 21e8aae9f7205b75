/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An inclusive or that has both X and ~X among its operands becomes 1, not all
   ones.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=all" } */
/* { dg-fault reassoc-one-for-all-ones } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED unsigned
combine (unsigned x, unsigned a, unsigned b)
{
  unsigned result = x | a;
  result |= b;
  return result | ~x; /* { dg-vetoed refuted "it changes the result" } */
}

int
main (void)
{
  EXPECT (combine (5, 16, 32) == ~0u);
}
