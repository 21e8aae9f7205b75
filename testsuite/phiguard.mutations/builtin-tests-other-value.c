/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The value tested against zero need not be the builtin's argument.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault builtin-tests-other-value } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (unsigned x, unsigned y) { return y ? __builtin_popcount (x) : 0; } /* { dg-vetoed refuted "it changes the result" "with *y = 0, * was 0 and would be *" } */

int
main (void)
{
  return !(f (7, 0) == 0 && f (7, 1) == 3);
}
