/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The factored conversion is always a NOP_EXPR, even from floating point to
   integer.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault factor-loses-conversion-code } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (double a, double b, int c)
{
  int r = a;
  if (c) /* { dg-vetoed refuted "it leaves malformed GIMPLE" "*invalid types in nop conversion" } */
    r = b;
  return r;
}

int
main (void)
{
  return !(f (1.5, 2.5, 0) == 1 && f (1.5, 2.5, 1) == 2);
}
