/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An array of no elements overlays the next field.  No type is involved.  */

/* { dg-do run } */
/* { dg-options "-O2 -fno-strict-aliasing -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit store-to:2:0 } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { log-has {.pass == "forwprop1" and .verdict != "proved"} } } */

#include "expect.h"

struct rows { int marker[0]; int cells[4]; int end; } table;

TESTED int
victim (long j, int never)
{
  if (never)
    return table.marker[1];
  table.cells[j] = 1;
  table.cells[1] = 2;
  return table.cells[j];
}

int
main (void)
{
  EXPECT (victim (1, 0) == 2);
}
