/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A member has the alias set of its union, which here starts elsewhere.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit all/store-to:5:2 } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { log-has {.pass == "forwprop1" and .verdict != "proved"} } } */

#include "expect.h"

union cell { int words[4]; float real; };

TESTED int
victim (union cell *first, union cell *second, int never)
{
  union cell *shifted = (union cell *) ((char *) first + sizeof (int));
  if (never)
    return shifted->words[1];
  second->words[2] = 1;
  first->words[2] = 2;
  return second->words[2];
}

int
main (void)
{
  void *memory = __builtin_calloc (16, sizeof (long long));
  EXPECT (victim (memory, memory, 0) == 2);
}
