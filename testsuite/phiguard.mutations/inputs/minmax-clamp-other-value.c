/* SPDX-License-Identifier: GPL-3.0-or-later */
/* In one clamp case the inner MIN need not be of the compared value.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (int a, int b)
{
  int r = 10;
  if (a > 10)
    r = b < 100 ? b : 100;
  return r;
}

int
main (void)
{
  return !(f (0, 50) == 10 && f (20, 5) == 5);
}
