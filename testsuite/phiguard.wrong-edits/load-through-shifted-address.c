/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A later pass gives a load the path of the address that it goes through.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit all/through:2:1/through:4:1 } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { log-has {.pass == "forwprop1" and .verdict != "proved"} } } */

#include "expect.h"

struct rows { int upper[4]; int lower[4]; };

int *escaped;

TESTED int
victim (struct rows *first, struct rows *second, long i, int never)
{
  struct rows *shifted = (struct rows *) ((char *) first - 16);
  int *same = &shifted->lower[i];
  int before = first->upper[i];
  second->upper[1] = 2;
  int after = first->upper[i];
  if (never)
    escaped = same;
  return after + before;
}

int
main (void)
{
  struct rows *rows = __builtin_calloc (4, sizeof *rows);
  EXPECT (victim (rows + 1, rows + 1, 1, 0) == 2);
}
