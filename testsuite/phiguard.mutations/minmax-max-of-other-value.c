/* SPDX-License-Identifier: GPL-3.0-or-later */
/* For a plain MAX, the value on the false edge need not be the smaller
   operand.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault minmax-max-of-other-value } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (int a, int b, int c) { return a > b ? a : c; } /* { dg-vetoed refuted "it changes the result" } */

int
main (void)
{
  return !(f (2, 1, 9) == 2 && f (5, 6, 1) == 1);
}
