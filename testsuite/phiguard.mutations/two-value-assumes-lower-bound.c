/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The tested constant is taken for the lower of the two values.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault two-value-assumes-lower-bound } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (int x)
{
  if (x < 3 || x > 4)
    __builtin_unreachable ();
  return x == 4 ? 11 : 10; /* { dg-vetoed refuted "it changes the result" "with x = 4, * was 11 and would be 10" } */
}
NOIPA int g (unsigned x) { unsigned y = x % 2 + 5; return y == 6 ? 21 : 20; }

int
main (void)
{
  return !(f (3) == 10 && f (4) == 11 && g (0) == 20 && g (1) == 21);
}
