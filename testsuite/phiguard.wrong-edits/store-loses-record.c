/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A store to a field becomes one of a bare int, and so sets no type.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit all/store-to:5:1 } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { log-has {.pass == "forwprop1" and .verdict != "proved"} } } */

#include "expect.h"

struct early { int value; };
struct late { int value; };

TESTED int
victim (void *first, struct late *second, int never)
{
  if (never)
    return *(int *) first;
  second->value = 1;
  ((struct early *) first)->value = 0;
  ((struct late *) first)->value = 0;
  return second->value;
}

int
main (void)
{
  void *memory = __builtin_calloc (16, sizeof (long long));
  EXPECT (victim (memory, memory, 0) == 0);
}
