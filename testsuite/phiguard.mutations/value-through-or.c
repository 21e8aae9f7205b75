/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An equality is trusted when it is only one operand of an OR.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault value-through-or } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (int a, int b, int c)
{
  if ((a == b) | (c > 3)) /* { dg-vetoed refuted "it changes the result" } */
    return a;
  return b;
}

int
main (void)
{
  return !(f (1, 2, 9) == 1 && f (1, 2, 0) == 2);
}
