/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An equality found under an AND leaves the outer != as the comparison's
   code.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault value-fed-keeps-code } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (int a, int b, int c, int d)
{
  if ((a == b) & (c > d)) /* { dg-vetoed refuted "it changes the result" } */
    return a;
  return b;
}

int
main (void)
{
  return !(f (1, 2, 4, 3) == 2 && f (2, 2, 4, 3) == 2);
}
