/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A test is combined with the one before it, although another edge leads to it
   too.  An assertion in the pass fails.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=all" } */
/* { dg-fault ifcombine-shared-inner } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

int hits;

TESTED void
check (unsigned flags, int remote)
{
  if (remote)
    {
      if (!(flags & 4)) /* { dg-vetoed crashed "it crashes the pass" } */
	return;
    }
  else if (!(flags & 1))
    return;
  if (flags & 2)
    hits++;
}

int
main (void)
{
  check (6, 1);
  EXPECT (hits == 1);
}
