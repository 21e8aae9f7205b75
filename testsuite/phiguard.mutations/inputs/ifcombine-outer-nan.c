/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The outer comparison is inverted as if there were no NaNs.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#define NOIPA __attribute__ ((noipa))

int g;
NOIPA void f (double a, double b, int c)
{
  if (a < b)
    goto yes;
  if (c > 3)
    goto yes;
  return;
 yes:
  g = 1;
}

int
main (void)
{
  f (__builtin_nan (""), 1, 0);
  return !(g == 0);
}
