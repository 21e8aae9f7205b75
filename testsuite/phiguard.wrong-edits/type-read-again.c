/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A load takes the type that its memory had before the last store.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit product-before:4/read-as:2:0 } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { log-has {.pass == "forwprop1" and .verdict == "unknown"} } } */

#include "expect.h"

int reached;
unsigned long product;

TESTED long
victim (void *first, long *second, unsigned long factor)
{
  unsigned long triple = factor * 3;
  *(long long *) first = 1;
  *second = 2;
  long seen = *(long *) first;
  reached = 1;
  product = triple;
  return seen;
}

int
main (void)
{
  void *memory = __builtin_calloc (2, sizeof (long long));
  EXPECT (victim (memory, memory, 5) == 2);
}
