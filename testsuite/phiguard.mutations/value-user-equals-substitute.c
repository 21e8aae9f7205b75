/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A user that tests for equality may name the constant that the PHI
   substitutes.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault value-user-equals-substitute } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (int x)
{
  int r = x == 3 ? 7 : x; /* { dg-vetoed refuted "it changes the result" "with x = 3, * was 7 and would be 3" } */
  return r == 7;
}

int
main (void)
{
  return !(f (3) && f (7) && !f (4));
}
