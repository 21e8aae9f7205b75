/* SPDX-License-Identifier: GPL-3.0-or-later */
/* All ones counts as absorbing for XOR, as it does for OR.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault value-all-ones-absorbs-xor } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (int x, int y) { return y != -1 ? x ^ y : -1; } /* { dg-vetoed refuted "it changes the result" "with *y = -1, * was -1 and would be *" } */

int
main (void)
{
  return !(f (5, -1) == -1 && f (5, 1) == 4);
}
