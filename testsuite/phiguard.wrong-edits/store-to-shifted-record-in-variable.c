/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A store claims a record that starts elsewhere in the variable.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit store-to:2:0 } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { log-has {.pass == "forwprop1" and .verdict != "proved"} } } */

#include "expect.h"

struct pair { int cells[2]; };

struct pair pairs[2];

TESTED int
victim (struct pair *second, int never)
{
  if (never)
    return ((struct pair *) &pairs[0].cells[1])->cells[0];
  second->cells[1] = 1;
  pairs[0].cells[1] = 2;
  return second->cells[1];
}

int
main (void)
{
  EXPECT (victim (pairs, 0) == 2);
}
