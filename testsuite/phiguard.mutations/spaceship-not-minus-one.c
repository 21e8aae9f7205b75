/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The test against -1 with != gets the comparison that belongs to 1.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault spaceship-not-minus-one } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (int x, int y)
{
  int c = x == y ? 0 : x < y ? -1 : 1; /* { dg-vetoed refuted "it changes the result" } */
  return c != -1;
}

int
main (void)
{
  return !(f (1, 2) == 0 && f (2, 1) == 1 && f (1, 1) == 1);
}
