/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The outer comparison is inverted as if there were no NaNs.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault ifcombine-outer-nan } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

int g;
NOIPA void f (double a, double b, int c)
{
  if (a < b) /* { dg-vetoed refuted "it changes which way the code goes" "with *NaN, *" } */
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
