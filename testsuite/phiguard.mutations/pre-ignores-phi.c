/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Two blocks are merged, although they bring different values to a PHI.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=all" } */
/* { dg-fault pre-ignores-phi } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED void
notify (void)
{
}

TESTED int
pick (int first, int a, int b)
{
  if (first) /* { dg-vetoed refuted "it changes the result" } */
    {
      notify ();
      return a;
    }
  notify ();
  return b;
}

int
main (void)
{
  EXPECT (pick (1, 3, 4) == 3);
  EXPECT (pick (0, 3, 4) == 4);
}
