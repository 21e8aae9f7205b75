/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A wide index is cut to 32 bits before its bound is tested.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-fault switchconv-narrows-index } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED int
price (long long item)
{
  switch (item) /* { dg-vetoed refuted "it changes the result" } */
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
  EXPECT (price (0x100000002) == 0);
}
