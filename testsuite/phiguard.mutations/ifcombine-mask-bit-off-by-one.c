/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The bit of a power-of-two mask is counted from one, not from zero.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault ifcombine-mask-bit-off-by-one } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (int x)
{
  if (x & 4) /* { dg-vetoed refuted "it changes the result" } */
    if (x & 32)
      return 7;
  return 2;
}

int
main (void)
{
  return !(f (36) == 7 && f (72) == 2);
}
