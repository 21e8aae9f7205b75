/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A store reaches its place by way of a record that starts elsewhere.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit all/store-to:5:2 } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { log-has {.pass == "forwprop1" and .verdict != "proved"} } } */

#include "expect.h"

struct table { int count; int rows[][2]; };

TESTED int
victim (struct table *first, struct table *second, long i, long j, int never)
{
  struct table *shifted = (struct table *) ((char *) first + sizeof (int));
  if (never)
    return shifted->rows[i][0];
  second->rows[j][1] = 1;
  first->rows[i][1] = 2;
  return second->rows[j][1];
}

int
main (void)
{
  void *memory = __builtin_calloc (16, sizeof (long long));
  EXPECT (victim (memory, memory, 1, 1, 0) == 2);
}
