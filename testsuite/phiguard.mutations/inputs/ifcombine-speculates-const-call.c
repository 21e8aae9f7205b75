/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A const call, which may trap, is run unconditionally.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#define NOIPA __attribute__ ((noipa))

__attribute__ ((const, noipa)) int quot (int a, int b) { return a / b; }
int g;
NOIPA void f (int x, int y)
{
  if (x & 1)
    {
      int q = quot (100, y);
      if (x & (1 << q))
	g = 1;
    }
}

int
main (void)
{
  f (0, 0);
  return !(g == 0);
}
