/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A load reaches its place by another column, though the alias sets are one.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit all/read-from:5:2 } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { log-has {.pass == "forwprop1" and .verdict != "proved"} } } */

#include "expect.h"

typedef int matrix[4][4];

TESTED int
victim (matrix *first, matrix *second, int never)
{
  matrix *shifted = (matrix *) ((char *) first + sizeof (int));
  if (never)
    return (*shifted)[0][1];
  (*second)[0][2] = 2;
  int seen = (*first)[0][2];
  (*second)[0][2] = 3;
  return seen;
}

int
main (void)
{
  void *memory = __builtin_calloc (16, sizeof (long long));
  EXPECT (victim (memory, memory, 0) == 2);
}
