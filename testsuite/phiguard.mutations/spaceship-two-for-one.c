/* SPDX-License-Identifier: GPL-3.0-or-later */
/* In a chain of two tests, the unequal values need not be 1 and -1.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault spaceship-two-for-one } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (int a, int b)
{
  int c = a == b ? 0 : a < b ? -1 : 2;
  return c > 0;
}
NOIPA int g (int a, int b)
{
  int c = a == b ? 0 : a < b ? 2 : -1; /* { dg-vetoed refuted "it changes the result" } */
  return c > 0;
}

int
main (void)
{
  return !(!f (1, 2) && f (2, 1) && g (1, 2) && !g (2, 1));
}
