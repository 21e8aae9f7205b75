/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A store is sunk into one arm, although a call in the other reads it.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=all" } */
/* { dg-fault sink-store-past-call } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

int state, seen;

TESTED void
observe (void)
{
  seen = state;
}

TESTED void
update (int notify)
{
  state = 7; /* { dg-vetoed refuted "it changes what is stored in memory" } */
  if (notify)
    observe ();
}

int
main (void)
{
  update (1);
  EXPECT (seen == 7);
}
