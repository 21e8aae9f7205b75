/* SPDX-License-Identifier: GPL-3.0-or-later */
/* In one clamp case the inner MIN need not be of the compared value.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault minmax-clamp-other-value } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (int a, int b)
{
  int r = 10;
  if (a > 10) /* { dg-vetoed refuted "it changes the result" } */
    r = b < 100 ? b : 100;
  return r;
}

int
main (void)
{
  return !(f (0, 50) == 10 && f (20, 5) == 5);
}
