/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The block that survives a merge keeps a range that held only on its own
   path.  */

/* { dg-do run } */
/* { dg-options "-O2 -fno-code-hoisting -fplugin-arg-phiguard-passes=all" } */
/* { dg-fault pre-keeps-range } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED void
notify (void)
{
}

TESTED int
is_large (unsigned x)
{
  unsigned half;
  if (x < 100) /* { dg-vetoed refuted "it leaves a recorded range that no longer holds" } */
    {
      notify ();
      half = x / 2;
    }
  else
    {
      notify ();
      half = x / 2;
    }
  return half > 70;
}

int
main (void)
{
  EXPECT (is_large (5) == 0);
  EXPECT (is_large (500) == 1);
}
