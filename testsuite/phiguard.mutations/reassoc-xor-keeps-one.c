/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Of two equal operands of an exclusive or, only one is dropped, as for an
   inclusive or.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=all" } */
/* { dg-fault reassoc-xor-keeps-one } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED unsigned
mix (unsigned key, unsigned a, unsigned b, unsigned c)
{
  unsigned result = key ^ a;
  result ^= b;
  result ^= c;
  return result ^ key; /* { dg-vetoed refuted "it changes the result" } */
}

int
main (void)
{
  EXPECT (mix (1, 2, 4, 8) == 14);
}
