/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An index runs over into the next row, whose length is no constant.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit store-to:2:0 } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { log-has {.pass == "forwprop1" and .verdict != "proved"} } } */

#include "expect.h"

TESTED int
victim (void *memory, long column, int never)
{
  long width = 4;
  int (*matrix)[4][width] = memory;
  if (never)
    return (*matrix)[0][4];
  (*matrix)[1][column] = 1;
  (*matrix)[1][0] = 2;
  return (*matrix)[1][column];
}

int
main (void)
{
  void *memory = __builtin_calloc (16, sizeof (long long));
  EXPECT (victim (memory, 0, 0) == 2);
}
