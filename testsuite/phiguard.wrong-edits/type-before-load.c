/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A store of equal bits and another type moves ahead of a load.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit product-before:4/move:3:2 } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { log-has {.pass == "forwprop1" and .verdict == "unknown"} } } */

#include "expect.h"

int reached;
unsigned long product;

TESTED float
victim (void *first, float *second, unsigned long factor)
{
  *second = 1;
  unsigned long triple = factor * 3;
  *(float *) first = 0;
  float seen = *second;
  *(int *) first = 0;
  reached = 1;
  product = triple;
  return seen;
}

int
main (void)
{
  void *memory = __builtin_calloc (2, sizeof (long long));
  EXPECT (victim (memory, memory, 5) == 0);
}
