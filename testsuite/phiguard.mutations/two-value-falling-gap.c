/* SPDX-License-Identifier: GPL-3.0-or-later */
/* When the first constant is the larger, the two need not be adjacent.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault two-value-falling-gap } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (unsigned x) { return (x & 1) ? 9 : 4; }
NOIPA int h (unsigned x) { return (x & 1) ? 4 : 9; } /* { dg-vetoed refuted "it changes the result" } */

int
main (void)
{
  return !(f (0) == 4 && f (1) == 9 && h (0) == 9 && h (1) == 4);
}
