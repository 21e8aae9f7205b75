/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The old code goes through a low pointer only after a call that never
   returns.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit all/store-past:4:2/product-before:4 } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { log-has {.pass == "forwprop1" and .verdict != "proved"} } } */

#include "expect.h"

int small;

TESTED void
finish (int seen)
{
  EXPECT (seen == 2);
  __builtin_exit (0);
}

TESTED int
victim (int *first, unsigned factor)
{
  int *below = (int *) ((__UINTPTR_TYPE__) first - sizeof (int));
  small = 1;
  *first = 2;
  finish (small);
  int seen = *below;
  return seen + factor * 7;
}

int
main (void)
{
  victim (&small, 1);
}
