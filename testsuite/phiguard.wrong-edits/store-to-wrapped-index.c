/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An index into a flexible array wraps round, to the field before it.  */

/* { dg-do run } */
/* { dg-options "-O2 -fno-strict-aliasing -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit store-to:2:0 } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { log-has {.pass == "forwprop1" and .verdict != "proved"} } } */

#include "expect.h"

struct list { int count; int items[]; };

TESTED int
victim (struct list *list, unsigned long i, int never)
{
  if (never)
    return list->items[i];
  list->count = 1;
  *(int *) ((char *) list + (i + 1) * sizeof (int)) = 2;
  return list->count;
}

int
main (void)
{
  void *memory = __builtin_calloc (16, sizeof (long long));
  EXPECT (victim (memory, -1UL, 0) == 2);
}
