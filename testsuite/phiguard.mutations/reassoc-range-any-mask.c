/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tests for two constants become one masked test, although the constants
   differ in more than one bit.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=all" } */
/* { dg-fault reassoc-range-any-mask } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED int
is_special (int code)
{
  return code == 8 || code == 13; /* { dg-vetoed refuted "it changes the result" } */
}

int
main (void)
{
  EXPECT (!is_special (9));
}
