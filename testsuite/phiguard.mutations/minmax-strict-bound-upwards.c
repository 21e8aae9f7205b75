/* SPDX-License-Identifier: GPL-3.0-or-later */
/* For x < C the equivalent bound is taken to be C + 1, not C - 1.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault minmax-strict-bound-upwards } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (int x) { int r = x; if (x == -__INT_MAX__ - 1) r = -__INT_MAX__ + 1; return r; } /* { dg-vetoed refuted "it changes the result" "with x = -2147483647, r was -2147483647 and would be -2147483646" } */

int
main (void)
{
  return !(f (-__INT_MAX__) == -__INT_MAX__ && f (4) == 4);
}
