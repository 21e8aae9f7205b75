/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The two constants of the chain need not be adjacent.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault spaceship-distant-constants } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (int x)
{
  int c = x == 9 ? 0 : x < 5 ? -1 : 1; /* { dg-vetoed refuted "it changes the result" "with x = *, ((x != 9 ? (x <= 4 ? -1 : 1) : 0) > 0) was *" } */
  return c > 0;
}

int
main (void)
{
  return !(f (7) == 1 && f (2) == 0 && f (9) == 0);
}
