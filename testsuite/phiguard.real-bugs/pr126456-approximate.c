/* SPDX-License-Identifier: GPL-3.0-or-later */
/* As pr126456-invariant.c, with an input that is not modelled.  The verdict is
   then `unknown', but the veto must last all the same.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-real-bug 14.4.0 15.3.0 16.2.0 } */

#include "expect.h"

TESTED void
hand_out (int *ration, int n, const char *order, int stock)
{
  int asked = __builtin_strlen (order);
  for (int i = 0; i < n; i++)
    {
      int given;
      if (asked <= 12) /* { dg-vetoed unknown "it * not modelled" } */
	given = asked < stock ? asked : stock;
      else
	given = stock > 11 ? 11 : stock;
      ration[i] = given;
    }
}

int
main (void)
{
  int ration[4];
  hand_out (ration, 4, "twelve bytes", 30);
  EXPECT (ration[0] == 12);
}
