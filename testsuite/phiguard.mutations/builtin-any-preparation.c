/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The statement that feeds the builtin need not be a conversion.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault builtin-any-preparation } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (unsigned x) { return x ? __builtin_popcount (x - 1) : 0; } /* { dg-vetoed refuted "it changes the result" "with x = 0, the return value was 0 and would be 32" } */

int
main (void)
{
  return !(f (0) == 0 && f (8) == 3);
}
