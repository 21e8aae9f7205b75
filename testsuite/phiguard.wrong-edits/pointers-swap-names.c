/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Two pointers exchange their names, and each name keeps its points-to set.  */

/* { dg-do run } */
/* { dg-options "-O1 -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit pointers-swap-names } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

int counts[4];
float weights[4];

TESTED int
victim (long i, long j)
{
  counts[0] = 5;
  float *weight = weights + j; /* { dg-vetoed unknown * } */
  int *count = counts + i;
  *weight = 2;
  *count = 1;
  return counts[0];
}

int
main (void)
{
  EXPECT (victim (0, 0) == 1);
}
