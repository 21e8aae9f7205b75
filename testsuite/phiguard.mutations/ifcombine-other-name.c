/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tests of bits of two variables are combined as if both tested the
   second.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=all" } */
/* { dg-fault ifcombine-other-name } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

int hits;

TESTED void
check (unsigned a, unsigned b)
{
  if (a & 1) /* { dg-vetoed refuted "it changes which way the code goes" } */
    if (b & 4)
      hits++;
}

int
main (void)
{
  check (1, 4);
  EXPECT (hits == 1);
}
