/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A load reaches its place by way of another array of the record.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit all/read-from:5:2 } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { log-has {.pass == "forwprop1" and .verdict != "proved"} } } */

#include "expect.h"

struct rows { int top[4], bottom[4], end; };

TESTED int
victim (struct rows *first, struct rows *second, long i, long j, int never)
{
  struct rows *shifted = (struct rows *) ((char *) first + 4 * sizeof (int));
  if (never)
    return shifted->top[i];
  second->bottom[j] = 2;
  int seen = first->bottom[i];
  second->bottom[j] = 3;
  return seen;
}

int
main (void)
{
  void *memory = __builtin_calloc (16, sizeof (long long));
  EXPECT (victim (memory, memory, 1, 1, 0) == 2);
}
