/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A load takes the type of the next store, and another store moves ahead of it.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit all/read-as:8:9/move:10:8/move:7:11 } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { log-has {.pass == "forwprop1" and .verdict != "proved"} } } */

#include "expect.h"

struct early { int value; };
struct late { int value; };
short narrow;
unsigned long product;

TESTED int
victim (void *first, struct early *second, long slot, unsigned long factor)
{
  struct late *other = (struct late *) first + 1 + (slot & 1);
  second->value = 2;
  narrow = 1;
  unsigned long triple = factor * 3;
  int seen = ((struct early *) first)->value;
  ((struct late *) first)->value = 7;
  other->value = 8;
  product = triple;
  second->value = 9;
  return seen;
}

int
main (void)
{
  void *memory = __builtin_calloc (16, sizeof (long long));
  EXPECT (victim (memory, memory, 0, 5) == 2);
}
