/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The product that replaces a repeated term is used, but its statement is in
   no block.  GCC crashes.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=all" } */
/* { dg-fault reassoc-product-not-inserted } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED unsigned
sum (unsigned x, unsigned a, unsigned b)
{
  unsigned result = x + a;
  result += x;
  result += b;
  return result + x; /* { dg-vetoed refuted "it uses a value that is defined nowhere" } */
}

int
main (void)
{
  EXPECT (sum (5, 10, 20) == 45);
}
