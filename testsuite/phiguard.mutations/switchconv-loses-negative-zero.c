/* SPDX-License-Identifier: GPL-3.0-or-later */
/* In a table of floats, -0.0 becomes 0.0.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-fault switchconv-loses-negative-zero } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED double
limit (int side)
{
  switch (side) /* { dg-vetoed refuted "it changes the result" "with side = 1, * was -0.0 and would be 0.0" } */
    {
    case 0: return 1.5;
    case 1: return -0.0;
    case 2: return 8.25;
    case 3: return -3.0;
    default: return 2.0;
    }
}

int
main (void)
{
  EXPECT (__builtin_signbit (limit (1)));
}
