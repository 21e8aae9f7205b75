/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An inequality under an AND is accepted like an equality.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault value-fed-by-inequality } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (int a, int b, int c) { return ((a != b) & (c > 3)) ? a : b; } /* { dg-vetoed refuted "it changes the result" } */

int
main (void)
{
  return !(f (1, 2, 0) == 2 && f (1, 2, 4) == 1);
}
