/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The masks of two tests are joined by exclusive or, which loses the bits that
   they share.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=all" } */
/* { dg-fault ifcombine-xors-masks } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

int hits;

TESTED void
check (unsigned flags, unsigned first, unsigned second)
{
  if (flags & first) /* { dg-vetoed refuted "it changes which way the code goes" } */
    goto hit;
  if (flags & second)
    goto hit;
  return;
hit:
  hits++;
}

int
main (void)
{
  check (2, 3, 6);
  EXPECT (hits == 1);
}
