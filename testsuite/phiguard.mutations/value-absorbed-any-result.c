/* SPDX-License-Identifier: GPL-3.0-or-later */
/* With an absorbing constant, the other PHI argument need not be that
   constant.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault value-absorbed-any-result } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (int x, int y) { return x ? x & y : 5; } /* { dg-vetoed refuted "it changes the result" "with *x = 0, * was 5 and would be 0" } */

int
main (void)
{
  return !(f (0, 7) == 5 && f (3, 6) == 2);
}
