/* SPDX-License-Identifier: GPL-3.0-or-later */
/* For falling values the lower bound is subtracted, not added.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault two-value-minus-base } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (int x)
{
  if (x < 5 || x > 6)
    __builtin_unreachable ();
  return x == 5 ? 21 : 20; /* { dg-vetoed refuted "it changes the result" } */
}

int
main (void)
{
  return !(f (5) == 21 && f (6) == 20);
}
