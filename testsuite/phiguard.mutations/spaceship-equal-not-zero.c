/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The value for equal operands need not be zero.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault spaceship-equal-not-zero } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (int x, int y)
{
  int c = x == y ? 2 : x < y ? -1 : 1; /* { dg-vetoed refuted "it changes the result" } */
  return c > 0;
}

int
main (void)
{
  return !(f (3, 3) == 1 && f (2, 3) == 0 && f (4, 3) == 1);
}
