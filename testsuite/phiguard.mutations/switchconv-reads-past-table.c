/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The test of the index lets through one more than the table has.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-fault switchconv-reads-past-table } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED int
price (int item)
{
  switch (item) /* { dg-vetoed refuted "it changes the result" "with item = 6, *" } */
    {
    case 1: return 17;
    case 2: return 4;
    case 3: return 61;
    case 4: return 23;
    case 5: return 90;
    default: return -7;
    }
}

int
main (void)
{
  EXPECT (price (6) == -7);
}
