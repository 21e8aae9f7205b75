/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Two pure calls change places round a store that changes only the type.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit all/move:4:3/move:2:5/move:0:6 } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { log-has {.pass == "forwprop1" and .verdict != "proved"} } } */

#include "expect.h"

int reached;
unsigned long product;

__attribute__ ((pure, noinline)) static long
read_early (void *place)
{
  return *(long long *) place;
}

__attribute__ ((pure, noinline)) static long
read_late (void *place)
{
  return *(long *) place;
}

TESTED long
victim (void *place, unsigned long factor)
{
  unsigned long triple = factor * 3;
  *(long long *) place = 5;
  long early = read_early (place);
  *(long *) place = 5;
  long late = read_late (place);
  reached = 1;
  product = triple;
  return early * 10 + late;
}

int
main (void)
{
  void *memory = __builtin_calloc (16, sizeof (long long));
  EXPECT (victim (memory, 5) == 55);
}
