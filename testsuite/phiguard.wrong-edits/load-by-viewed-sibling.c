/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A field of a view says nothing of the types of the others.  */

/* { dg-do run } */
/* { dg-options "-O2 -fgimple -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit read-from:3:0/move:3:2 } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

struct mixed { int whole; float real; };

static inline __attribute__ ((always_inline)) float __GIMPLE (ssa)
victim (struct mixed *p, int never) /* { dg-vetoed refuted "it changes the type or alignment of an access" "the old code can read *" } */
{
  int whole;
  float unused;
  float real;
  float converted;
  float sum;

__BB (2):
  if (never_7 (D) != 0)
    goto __BB3;
  else
    goto __BB4;

__BB (3):
  unused_8 = __MEM <struct mixed> ((int *) p_1 (D)).real;
  return unused_8;

__BB (4):
  whole_3 = __MEM <struct mixed> ((int *) p_1 (D)).whole;
  real_4 = p_1 (D)->real;
  converted_5 = (float) whole_3;
  sum_6 = real_4 + converted_5;
  return sum_6;
}

TESTED float
between_stores (struct mixed *mixed, float *real)
{
  *real = 2;
  float sum = victim (mixed, 0);
  *real = 3;
  return sum;
}

int
main (void)
{
  struct mixed *mixed = __builtin_calloc (1, sizeof *mixed);
  EXPECT (between_stores (mixed, &mixed->real) == 2);
}
