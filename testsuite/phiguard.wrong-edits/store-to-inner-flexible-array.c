/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A flexible array that is not at the end overlays the next field.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit store-to:2:0 } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { log-has {.pass == "forwprop1" and .verdict != "proved"} } } */

#include "expect.h"

struct head { int count; int tail[]; };
struct rows { struct head head; int cells[4]; int end; };

TESTED int
victim (struct rows *first, struct rows *second, long i, long j, int never)
{
  if (never)
    return first->head.tail[i];
  second->cells[j] = 1;
  first->cells[i] = 2;
  return second->cells[j];
}

int
main (void)
{
  void *memory = __builtin_calloc (16, sizeof (long long));
  EXPECT (victim (memory, memory, 1, 1, 0) == 2);
}
