/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Any odd mask counts as a test of the lowest bit.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault ifcombine-low-bit-any-mask } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA int get (int v) { return v; }
NOIPA int f (int x)
{
  if (x & 5) /* { dg-vetoed refuted "it changes which way the code goes" } */
    if (x & 16)
      return get (1);
  return 0;
}

int
main (void)
{
  return !(f (20) == 1 && f (16) == 0);
}
