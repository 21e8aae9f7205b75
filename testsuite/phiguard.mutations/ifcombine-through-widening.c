/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A bit test looks through a widening conversion.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault ifcombine-through-widening } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (int a, int b, long m)
{
  if (a & m) /* { dg-vetoed refuted "it changes the result" } */
    return 5;
  if (b & m)
    return 5;
  return 9;
}

int
main (void)
{
  return !(f (-1, 0, 1l << 40) == 5 && f (1, 1, 2) == 9);
}
