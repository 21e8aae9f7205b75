/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The second conversion is removed although it has other uses.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#define NOIPA __attribute__ ((noipa))

long g;
NOIPA long f (int c, int a, int b)
{
  long r = a;
  g = r;
  if (c)
    r = b;
  return r;
}

int
main (void)
{
  return !(f (1, 3, 4) == 4 && g == 3);
}
