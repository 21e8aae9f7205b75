/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A store of a char goes by way of another field.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit all/store-to:5:4/move:2:7 } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { log-has {.pass == "forwprop1" and .verdict != "proved"} } } */

#include "expect.h"

int reached;
unsigned long product;

struct bytes { char low, high; };

TESTED int
victim (struct bytes *first, struct bytes *second, unsigned long factor)
{
  second->high = 1;
  reached = 1;
  unsigned long triple = factor * 3;
  struct bytes *shifted = (struct bytes *) ((char *) first + 1);
  shifted->low = 0;
  first->high = 2;
  reached = 2;
  product = triple;
  return second->high;
}

int
main (void)
{
  void *memory = __builtin_calloc (16, sizeof (long long));
  EXPECT (victim (memory, memory, 0) == 2);
}
