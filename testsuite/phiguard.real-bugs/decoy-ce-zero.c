/* SPDX-License-Identifier: GPL-3.0-or-later */
/* RTL if-conversion takes 0.0 for the -0.0 that it was found equal to.  */

/* { dg-do compile } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O1 -ffinite-math-only" } */
/* { dg-decoy debian-12 16.2.0 } */

#include "expect.h"

TESTED long double
update (long double current, long double limit, long double wanted)
{
  if (current > limit)
    return limit;
  if (current != wanted)
    return wanted;
  return current;
}

int
main (void)
{
  EXPECT (__builtin_signbit (update (-0.0, 1.0, 0.0)));
}
