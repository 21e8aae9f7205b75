/* SPDX-License-Identifier: GPL-3.0-or-later */
/* When the masks are the common operand, only one test has its operands
   exchanged.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault ifcombine-half-swap } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (int a, int b)
{
  if (a & 12) /* { dg-vetoed refuted "it changes the result" } */
    return 5;
  if (b & 12)
    return 5;
  return 9;
}

int
main (void)
{
  return !(f (4, 0) == 5 && f (0, 4) == 5 && f (1, 1) == 9);
}
