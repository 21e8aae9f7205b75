/* SPDX-License-Identifier: GPL-3.0-or-later */
/* In a table of addresses, that of an element becomes that of its array.  */

/* { dg-do run } */
/* { dg-options "-O2 -fno-pie -no-pie" } */
/* { dg-fault switchconv-loses-offset } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

int left[4], right[4], spare[4];

TESTED int *
slot (int item)
{
  switch (item) /* { dg-vetoed refuted "it changes the result" "with item = 2, *" } */
    {
    case 0: return &left[0];
    case 1: return &right[0];
    case 2: return &left[3];
    case 3: return &spare[0];
    default: return 0;
    }
}

int
main (void)
{
  EXPECT (slot (2) == &left[3]);
}
