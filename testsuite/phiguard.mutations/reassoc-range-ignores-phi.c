/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Two tests of a variable become one range test, although their edges to the
   join bring different values.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=all" } */
/* { dg-fault reassoc-range-ignores-phi } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED int
price (int code, int a, int b)
{
  int result = a;
  if (code != 3) /* { dg-vetoed refuted "it changes the result" } */
    {
      result = b;
      if (code != 4)
	result = a * b;
    }
  return result;
}

int
main (void)
{
  EXPECT (price (3, 10, 20) == 10);
  EXPECT (price (4, 10, 20) == 20);
}
