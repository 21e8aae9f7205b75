/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The end of one array is put for the start of the next, as integers, two
   steps before the address is used.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit equal-integer-address } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED int
victim (int factor)
{
  int first[4], second[4];
  unsigned long start = (unsigned long) second;
  unsigned long end = (unsigned long) (first + 4);
  second[1] = 5;
  if (start != end)
    return 1;
  int product = factor * 3;
  unsigned long beyond = start + 8; /* { dg-vetoed unknown "it puts one pointer for another *" } */
  unsigned long wanted = beyond - 4;
  *(int *) wanted = 1;
  return second[1] + product;
}

int
main (void)
{
  EXPECT (victim (0) == 1);
}
