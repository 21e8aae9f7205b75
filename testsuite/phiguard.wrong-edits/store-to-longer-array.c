/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A store claims an array that is too long for the variable it is in.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit all/store-to:4:1 } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { log-has {.pass == "forwprop1" and .verdict != "proved"} } } */

#include "expect.h"

int small[2];

TESTED int
victim (int (*first)[2], int never)
{
  if (never)
    return (*(int (*)[8]) first)[1];
  small[1] = 1;
  (*first)[1] = 2;
  return small[1];
}

int
main (void)
{
  EXPECT (victim (&small, 0) == 2);
}
