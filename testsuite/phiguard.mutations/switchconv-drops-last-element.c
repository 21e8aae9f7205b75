/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The initializer of the table lacks its last element, which is then zero.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-fault switchconv-drops-last-element } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED int
price (int item)
{
  switch (item) /* { dg-vetoed refuted "it changes the result" "with item = 5, *" } */
    {
    case 1: return 17;
    case 2: return 4;
    case 3: return 61;
    case 4: return 23;
    case 5: return 90;
    default: return 0;
    }
}

int
main (void)
{
  EXPECT (price (5) == 90);
}
