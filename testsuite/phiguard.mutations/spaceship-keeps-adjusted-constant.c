/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The comparison is adjusted to the neighbouring constant, but the old
   constant stays.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault spaceship-keeps-adjusted-constant } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (int x)
{
  int c = x == 5 ? 0 : x < 5 ? -1 : 1; /* { dg-vetoed refuted "it changes the result" } */
  return c > 0;
}
NOIPA int g (int x)
{
  int c = x == 5 ? 0 : x < 5 ? -1 : 1; /* { dg-vetoed refuted "it changes the result" } */
  return c == -1;
}

int
main (void)
{
  return !(!f (4) && !f (5) && f (6) && g (4) && !g (5));
}
