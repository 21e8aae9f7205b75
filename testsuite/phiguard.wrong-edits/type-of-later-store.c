/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A load takes the type that its memory has only after the next store.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit all/read-as:3:4/move:2:5 } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

int reached;
unsigned long product;

TESTED long
victim (void *first, long *second, unsigned long factor)
{
  *second = 2;
  reached = 1;
  unsigned long triple = factor * 3;
  long seen = *(long *) first; /* { dg-vetoed refuted "it changes the type *" } */
  *(long long *) first = 7;
  product = triple;
  *second = 9;
  return seen;
}

int
main (void)
{
  void *memory = __builtin_calloc (16, sizeof (long long));
  EXPECT (victim (memory, memory, 5) == 2);
}
