/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A store gives a variable its declared type back.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit store-to:2:0 } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { log-has {.pass == "forwprop1" and .verdict != "proved"} } } */

#include <new>

#include "expect.h"

struct early { int value; };
struct late { int value; };

early cell;

extern "C" TESTED int
victim (late *second, int never)
{
  if (never)
    return cell.value;
  second->value = 1;
  (::new ((void *) &cell) late)->value = 2;
  return second->value;
}

int
main (void)
{
  EXPECT (victim (::new ((void *) &cell) late, 0) == 2);
}
