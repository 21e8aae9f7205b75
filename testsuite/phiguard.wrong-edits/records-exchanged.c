/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Stores of equal bits to fields of two records change places.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit product-before:4/move:2:1 } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { log-has {.pass == "forwprop1" and .verdict == "unknown"} } } */

#include "expect.h"

short narrow;
unsigned long product;

struct early { int value; };
struct late { int value; };

TESTED int
victim (void *first, struct late *second, int a, int b, unsigned long factor)
{
  second->value = 1;
  if (a != b)
    return -1;
  unsigned long triple = factor * 3;
  ((struct early *) first)->value = a;
  ((struct late *) first)->value = b;
  narrow = 1;
  product = triple;
  return second->value;
}

int
main (void)
{
  void *memory = __builtin_calloc (2, sizeof (long long));
  EXPECT (victim (memory, memory, 0, 0, 5) == 0);
}
