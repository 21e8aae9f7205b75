/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A lone conversion is hoisted although the other PHI argument is not the
   converted constant.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault value-cast-any-constant } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA long long f (int x) { return x != 5 ? x : 1LL << 40; } /* { dg-vetoed refuted "it changes the result" "with x = 5, * was 1099511627776 and would be 5" } */

int
main (void)
{
  return !(f (5) == 1LL << 40 && f (3) == 3);
}
