/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Any constant shifted left counts as a single bit.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault ifcombine-shift-of-any-value } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (int x, int a, int b)
{
  if (x & (3 << a)) /* { dg-vetoed refuted "it changes the result" } */
    if (x & (1 << b))
      return 5;
  return 9;
}

int
main (void)
{
  return !(f (0x12, 0, 4) == 5 && f (0x10, 0, 4) == 9);
}
