/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Memory is forgotten: two tests are combined, although a store lies between
   them.  It then runs whatever the first test says.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=all" } */
/* { dg-fault ifcombine-speculates-store } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

int first, both;

TESTED void
note (unsigned flags)
{
  if (flags & 1) /* { dg-vetoed refuted "it changes which way the code goes" } */
    {
      first = 1;
      if (flags & 2)
	both = 1;
    }
}

int
main (void)
{
  note (2);
  EXPECT (first == 0);
}
