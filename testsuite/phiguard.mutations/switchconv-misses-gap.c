/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Cases with a gap of one value are taken to have none.  The gap gets the
   value of the first case, and not the work of the default.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-fault switchconv-misses-gap } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

int complaints;

TESTED int
price (int item)
{
  switch (item) /* { dg-vetoed refuted "it changes which way the code goes" "with item = 3, *" } */
    {
    case 1: return 17;
    case 2: return 4;
    case 4: return 61;
    case 5: return 23;
    default: complaints++; return 0;
    }
}

int
main (void)
{
  EXPECT (price (3) == 0 && complaints == 1);
}
