/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A table is taken for linear with no look at its last element.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-fault switchconv-linear-skips-last } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED int
offset (int step)
{
  switch (step) /* { dg-vetoed refuted "it changes the result" "with step = 4, * was 23 and would be 22" } */
    {
    case 0: return 10;
    case 1: return 13;
    case 2: return 16;
    case 3: return 19;
    case 4: return 23;
    default: return 0;
    }
}

int
main (void)
{
  EXPECT (offset (4) == 23);
}
