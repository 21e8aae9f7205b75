/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The definition of an address is removed, although a call still uses it.  GCC
   crashes on the released name.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=all" } */
/* { dg-fault forwprop-releases-address } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

struct pair
{
  int first, second;
};

TESTED int
get (int *cell)
{
  return *cell;
}

TESTED int
get_second (struct pair *pair) /* { dg-skipped refuted "it uses a released SSA name" } */
{
  return get (&pair->second);
}

int
main (void)
{
  struct pair pair = { 1, 2 };
  EXPECT (get_second (&pair) == 2);
}
