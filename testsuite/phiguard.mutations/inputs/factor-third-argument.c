/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A conversion is factored out of a PHI that has more than two arguments.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#define NOIPA __attribute__ ((noipa))

NOIPA long f (int a, int b, long r, int c)
{
  if (c)
    {
      r = a;
      if (b > 3)
	r = b;
    }
  return r;
}

int
main (void)
{
  return !(f (1, 2, 9, 0) == 9 && f (1, 2, 9, 1) == 1 && f (1, 5, 9, 1) == 5);
}
