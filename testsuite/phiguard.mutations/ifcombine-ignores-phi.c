/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Two tests are combined, although their edges to the join bring different
   values.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=all" } */
/* { dg-fault ifcombine-ignores-phi } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED int
grade (unsigned flags, int bonus)
{
  int result = 10;
  if (flags & 1) /* { dg-vetoed refuted "it changes the result" } */
    {
      result = 20;
      if (flags & 2)
	result = bonus * 7;
    }
  return result;
}

int
main (void)
{
  EXPECT (grade (0, 5) == 10);
  EXPECT (grade (1, 5) == 20);
}
