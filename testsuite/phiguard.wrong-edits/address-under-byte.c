/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An equal address is stored, and then only one byte of it again.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit product-before:4/add:2:5/drop:2 } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { log-has {.pass == "forwprop1" and .verdict == "unknown"} } } */

#include "expect.h"

int reached;
unsigned long product;

TESTED int
victim (unsigned long gap)
{
  int near[1] = { 0 }, far[1] = { 0 };
  unsigned long slots[2];
  unsigned long start = (unsigned long) near, guess = (unsigned long) far - gap;
  if (start != guess)
    return -1;
  unsigned long triple = gap * 3;
  slots[0] = start;
  *(unsigned char *) slots = start;
  reached = 1;
  slots[1] = guess;
  if (gap == 1000)
    reached = 2;
  *(int *) slots[0] = 1;
  product = triple;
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
