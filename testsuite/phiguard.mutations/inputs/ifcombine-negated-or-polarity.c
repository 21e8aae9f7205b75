/* SPDX-License-Identifier: GPL-3.0-or-later */
/* In the form !q || p the outer condition is not negated.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#define NOIPA __attribute__ ((noipa))

int g;
NOIPA void note (void) { g++; }
NOIPA void f (int a, int b)
{
  if (a > 0)
    {
      if (b > 0)
	goto yes;
      g = 10;
      return;
    }
 yes:
  note ();
}

int
main (void)
{
  f (1, 0);
  return !(g == 10);
}
