/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The real parts of two equal complex numbers are addresses in different
   objects.  */

/* { dg-do run } */
/* { dg-require-gcc 12 16 } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

unsigned long gap;

TESTED int
store_near (unsigned long back, unsigned long i, unsigned long j, int is_real)
{
  int near[1] = { 0 }, far[1] = { 0 };
  if (!is_real)
    {
      gap = (unsigned long) far - (unsigned long) near;
      return 0;
    }
  _Complex unsigned long a, b, chosen;
  __real__ a = (unsigned long) near;
  __imag__ a = i;
  __real__ b = (unsigned long) far - back;
  __imag__ b = j;
  if (a == b) /* { dg-vetoed unknown "it puts one pointer for another *" } */
    chosen = a;
  else
    chosen = b;
  *(int *) __real__ chosen = 1;
  return near[0];
}

int
main (void)
{
  store_near (0, 0, 0, 0);
  EXPECT (store_near (gap, 0, 0, 1) == 1);
}
