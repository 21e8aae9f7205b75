/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The narrower of two masks is sign-extended.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault ifcombine-mask-sign-extends } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA int get (int v) { return v; }
NOIPA int f (long x, int m, long n)
{
  if ((int) x & m) /* { dg-vetoed refuted "it changes which way the code goes" } */
    goto yes;
  if (x & n)
    goto yes;
  return 0;
yes:
  return get (1);
}

int
main (void)
{
  return !(f (1L << 40, -2, 1) == 0 && f (2, -2, 1) == 1);
}
