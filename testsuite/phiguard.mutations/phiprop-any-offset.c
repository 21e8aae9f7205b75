/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Loads at different offsets from a PHI of addresses are given one value.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=all" } */
/* { dg-fault phiprop-any-offset } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

int left[2] = { 3, 10 }, right[2] = { 4, 20 };

TESTED int
width (int first)
{
  int *ends = first ? left : right;
  return ends[1] - ends[0]; /* { dg-vetoed refuted "it changes the result" } */
}

int
main (void)
{
  EXPECT (width (1) == 7);
}
