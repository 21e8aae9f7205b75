/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A shift count of zero counts as absorbing.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault value-shift-count-absorbs } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (int x, int n) { return n != 0 ? x << n : 0; } /* { dg-vetoed refuted "it changes the result" "with *n = 0, * was 0 and would be *" } */

int
main (void)
{
  return !(f (5, 0) == 0 && f (5, 1) == 10);
}
