/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A load through a PHI of addresses is moved above a store that may change
   what it reads.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=all" } */
/* { dg-fault phiprop-past-store } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

int left = 3, right = 4;

TESTED int
pick (int first, int *other)
{
  int *chosen = first ? &left : &right;
  *other = 9;
  return *chosen; /* { dg-vetoed refuted "it changes the result" } */
}

int
main (void)
{
  EXPECT (pick (1, &left) == 9);
}
