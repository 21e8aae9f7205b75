/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The second argument may come from any unary operation, not only the same
   conversion.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault factor-other-operation } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA unsigned char f (signed char a, signed char b, int c)
{
  unsigned char r = __builtin_abs (b);
  if (c) /* { dg-vetoed refuted "it changes the result" } */
    r = a;
  return r;
}

int
main (void)
{
  return !(f (1, -5, 0) == 5 && f (1, -5, 1) == 1);
}
