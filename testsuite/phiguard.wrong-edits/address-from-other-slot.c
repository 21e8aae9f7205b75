/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An untouched load now reads a slot with an equal address of another object.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit all/offset-as:15:13/move:10:18 } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { log-has {.pass == "forwprop1" and .verdict != "proved"} } } */

#include "expect.h"

int reached;
unsigned long product;

TESTED int
victim (unsigned long gap, unsigned long factor, long first)
{
  int near[1] = { 0 }, far[1] = { 0 };
  unsigned long room[4], *slots = room + first;
  unsigned long start = (unsigned long) near, guess = (unsigned long) far - gap;
  if (start != guess)
    return -1;
  unsigned long triple = factor * 3;
  slots[1] = start;
  slots[2] = guess;
  unsigned long *slot = slots + 1, back = *slot;
  reached = 1;
  product = triple;
  *(int *) back = 1;
  return near[0];
}

int
main (void)
{
  int result = -1;
  for (long gap = -64; result < 0 && gap <= 64; gap++)
    result = victim (gap, 1, 0);
  EXPECT (result == 1);
}
