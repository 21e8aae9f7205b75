/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The last value of a range gets the element of the default.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-fault switchconv-range-end-default } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED int
price (int item)
{
  switch (item) /* { dg-vetoed refuted "it changes the result" "with item = 6, * was 61 and would be 0" } */
    {
    case 1: return 17;
    case 2: return 4;
    case 3 ... 6: return 61;
    case 7: return 23;
    default: return 0;
    }
}

int
main (void)
{
  EXPECT (price (6) == 61);
}
