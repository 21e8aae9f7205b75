/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A signed test x > 0 is accepted as if it were x != 0.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault builtin-ordered-test } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (int x) { return x > 0 ? __builtin_popcount (x) : 0; } /* { dg-vetoed refuted "it changes the result" "with x = -*, * was 0 and would be *" } */

int
main (void)
{
  return !(f (-1) == 0 && f (7) == 3);
}
