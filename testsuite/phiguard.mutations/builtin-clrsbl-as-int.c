/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The value of clrsbl at zero is computed from the width of int.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault builtin-clrsbl-as-int } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (long x) { return x ? __builtin_clrsbl (x) : 31; } /* { dg-vetoed refuted "it changes the result" "with x = 0, * was 31 and would be 63" } */

int
main (void)
{
  return !(f (0) == 31 && f (1) == 62);
}
