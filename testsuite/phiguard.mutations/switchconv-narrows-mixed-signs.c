/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Elements that each fit a byte, some only with a sign and some only without,
   are put in a table of signed bytes.  */

/* { dg-do run } */
/* { dg-options "-Os" } */
/* { dg-fault switchconv-narrows-mixed-signs } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED int
change (int item)
{
  switch (item) /* { dg-vetoed refuted "it changes the result" "with item = 0, * was 200 and would be -56" } */
    {
    case 0: return 200;
    case 1: return 7;
    case 2: return -3;
    case 3: return 90;
    case 4: return 31;
    default: return 0;
    }
}

int
main (void)
{
  EXPECT (change (0) == 200);
}
