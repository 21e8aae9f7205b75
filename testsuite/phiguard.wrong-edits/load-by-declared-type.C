/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A load claims the declared type of a variable, which has another by now.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit read-from:3:0 } */
/* { dg-final { fails-unguarded } } */

#include <new>

#include "expect.h"

unsigned cell;

extern "C" TESTED int
victim (float *where, int never)
{
  if (never)
    {
      unsigned value = cell;
      return value + 1;
    }
  cell = 1;
  ::new ((void *) where) float (0);
  int bits;
  __builtin_memcpy (&bits, &cell, sizeof bits); /* { dg-vetoed refuted "it changes the type or alignment of an access" "the old code can read *" } */
  return bits;
}

int
main (void)
{
  EXPECT (victim ((float *) &cell, 0) == 0);
}
