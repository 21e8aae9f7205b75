/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The redirected edge is given an argument in a virtual PHI that the surviving
   block does not have.  The pass follows a null pointer.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=all" } */
/* { dg-fault pre-null-phi } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

int calls;

TESTED void
notify (void)
{
  calls++;
}

TESTED void
either (int first) /* { dg-skipped crashed "it crashes the pass" } */
{
  if (first)
    notify ();
  else
    notify ();
}

int
main (void)
{
  either (1);
  EXPECT (calls == 1);
}
