/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A store reaches its place by another lane, though the alias sets are one.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit all/store-to:5:2 } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { log-has {.pass == "forwprop1" and .verdict != "proved"} } } */

#include "expect.h"

typedef int lanes __attribute__ ((vector_size (16), aligned (4)));

TESTED int
victim (lanes *first, lanes *second, int never)
{
  lanes *shifted = (lanes *) ((char *) first + sizeof (int));
  if (never)
    return (*shifted)[1];
  (*second)[2] = 1;
  (*first)[2] = 2;
  return (*second)[2];
}

int
main (void)
{
  void *memory = __builtin_calloc (16, sizeof (long long));
  EXPECT (victim (memory, memory, 0) == 2);
}
