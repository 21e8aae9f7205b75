/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One, not all ones, counts as neutral for AND.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault value-one-neutral-for-and } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (int x, int y) { return x != 1 ? x & y : y; } /* { dg-vetoed refuted "it changes the result" "with *x = 1, *" } */

int
main (void)
{
  return !(f (1, 6) == 6 && f (3, 6) == 2);
}
