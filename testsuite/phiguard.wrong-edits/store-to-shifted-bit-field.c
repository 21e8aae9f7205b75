/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A bit-field has the alias set of its record, which here starts elsewhere.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit all/store-to:6:2 } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { log-has {.pass == "forwprop1" and .verdict != "proved"} } } */

#include "expect.h"

struct flags { int a : 7, : 0, b : 7; };

TESTED int
victim (struct flags *first, struct flags *second, int never)
{
  struct flags *shifted = (struct flags *) ((char *) first + sizeof (int));
  if (never)
    return shifted->a;
  second->b = 1;
  first->b = 2;
  return second->b;
}

int
main (void)
{
  void *memory = __builtin_calloc (16, sizeof (long long));
  EXPECT (victim (memory, memory, 0) == 2);
}
