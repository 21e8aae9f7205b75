/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An equal address in another object goes through a call that is left alone.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit equal-address-passed-on } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

unsigned long product;

TESTED __attribute__ ((const)) unsigned long
same (unsigned long value)
{
  return value;
}

TESTED int
victim (unsigned long gap)
{
  int near[1] = { 0 }, far[1] = { 0 };
  unsigned long start = (unsigned long) near, guess = (unsigned long) far;
  guess -= gap;
  if (start != guess) /* { dg-vetoed unknown "it puts one pointer for another *" -at "address-through-call.c:start + gap" } */
    return -1;
  unsigned long beyond = start + gap;
  unsigned long back = same (beyond);
  product = gap * 3;
  *(int *) (back - gap) = 1;
  return near[0];
}

int
main (void)
{
  int result = -1;
  for (long gap = -64; result < 0 && gap <= 64; gap++)
    result = victim (gap);
  EXPECT (result == 1);
}
