/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A divisor of one counts as neutral for the remainder too.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-Os" } */
/* { dg-fault value-one-neutral-for-mod } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (int x, int y) { return y != 1 ? x % y : x; } /* { dg-vetoed refuted "it changes the result" "with *y = 1, * would be 0" } */

int
main (void)
{
  return !(f (7, 1) == 7 && f (7, 4) == 3);
}
