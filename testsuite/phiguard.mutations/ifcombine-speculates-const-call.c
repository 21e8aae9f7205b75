/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A const call, which may trap, is run unconditionally.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault ifcombine-speculates-const-call } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

__attribute__ ((const, noipa)) int quot (int a, int b) { return a / b; }
int g;
NOIPA void f (int x, int y)
{
  if (x & 1) /* { dg-vetoed unknown "it moves a store across a call that may not return" } */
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
