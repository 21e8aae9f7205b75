/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A new store leaves the bits as they were, but not the object that they lead
   to.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit equal-address-stored-back } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

int reached;

TESTED int
victim (unsigned long gap)
{
  int near[1] = { 0 }, far[1] = { 0 };
  unsigned long slots[2];
  slots[0] = (unsigned long) near;
  unsigned long guess = (unsigned long) far - gap;
  if (slots[0] != guess)
    return -1;
  reached = 1; /* { dg-vetoed unknown "it puts one pointer for another *" } */
  *(int *) slots[0] = 1;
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
