/* SPDX-License-Identifier: GPL-3.0-or-later */
/* In the form !q || p the outer condition is not negated.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault ifcombine-negated-or-polarity } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

int g;
NOIPA void note (void) { g++; }
NOIPA void f (int a, int b)
{
  if (a > 0) /* { dg-vetoed refuted "it changes which way the code goes" } */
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
