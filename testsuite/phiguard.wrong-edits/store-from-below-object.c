/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A store adds its offset to an old pointer that lies before the object.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit all/store-past:4:2 } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { log-has {.pass == "forwprop1" and .verdict != "proved"} } } */

#include "expect.h"

int small;

TESTED int
victim (int *first)
{
  int *below = (int *) ((__UINTPTR_TYPE__) first - sizeof (int));
  small = 1;
  *first = 2;
  asm ("" : : "r" (below));
  return small;
}

int
main (void)
{
  EXPECT (victim (&small) == 2);
}
