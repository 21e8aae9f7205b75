/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A conversion hides that an array is not at the end of its record.  */

/* { dg-do run } */
/* { dg-options "-O2 -fno-strict-aliasing -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit store-to:2:0/convert-array:2 } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { log-has {.pass == "forwprop1" and .verdict != "proved"} } } */

#include "expect.h"

struct list { int items[2]; int count; int end; };

TESTED int
victim (struct list *list, long i, int never)
{
  if (never)
    return list->items[i];
  if (i < 0 || i > 3)
    return 0;
  list->count = 1;
  ((int *) list)[i] = 2;
  return list->count;
}

int
main (void)
{
  void *memory = __builtin_calloc (16, sizeof (long long));
  EXPECT (victim (memory, 2, 0) == 2);
}
