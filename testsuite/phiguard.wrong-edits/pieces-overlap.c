/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A store is split into twice its low half, so the high half keeps another
   type.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit repeat:4:6/repeat:4:6/drop:6/product-before:8 } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { log-has {.pass == "forwprop1" and .verdict != "proved"} } } */

#include "expect.h"

typedef short half __attribute__ ((may_alias));
typedef int whole __attribute__ ((may_alias));
struct pair { short low, high; };
struct other { short value; };

int reached;
unsigned long product;

TESTED int
victim (struct pair *first, struct other *second, unsigned long factor)
{
  first->high = 1;
  second->value = 0;
  reached = 1;
  unsigned long triple = factor * 3;
  /* This keeps GCC from dropping the stores.  */
  char *before = (char *) ((__UINTPTR_TYPE__) first - 4);
  char *same = before + 4;
  *(half *) first = *(half *) same;
  *(whole *) first = *(whole *) same;
  reached = 2;
  product = triple;
  return first->high;
}

int
main (void)
{
  void *memory = __builtin_calloc (16, sizeof (long long));
  EXPECT (victim (memory + 4, memory + 6, 0) == 0);
}
