/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A negative lower bound is zero-extended to the wider type.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault two-value-zero-extends } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA long f (int x)
{
  if (x < -3 || x > -2)
    __builtin_unreachable ();
  return x == -3 ? 40 : 41; /* { dg-vetoed refuted "it changes the result" "with x = -3, * was 40 and would be -4294967256" } */
}
NOIPA long h (int x)
{
  int y = (x & 1) - 3;
  return y == -3 ? 40 : 41;
}

int
main (void)
{
  return !(f (-3) == 40 && f (-2) == 41 && h (0) == 40 && h (1) == 41);
}
