/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A pointer is reached by way of one that lies before the object.  A later
   pass puts the last step into the store.  */

/* { dg-do run } */
/* { dg-options "-O2 -fno-strict-overflow -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit all/step-back:3 } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { log-has {.pass == "forwprop1" and .verdict != "proved"} } } */

#include "expect.h"

int small;

TESTED int
victim (int *first, long i)
{
  small = 1;
  first[i] = 2;
  return small;
}

int
main (void)
{
  EXPECT (victim (&small, 0) == 2);
}
