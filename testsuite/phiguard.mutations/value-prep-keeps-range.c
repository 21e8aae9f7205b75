/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The preparation statements keep their ranges when they are hoisted.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault value-prep-keeps-range } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA long f (unsigned x, unsigned char c)
{
  long y = c + 1, r = 0;
  if (x != 0)
    r = x * y;
  return r > 1 ? r : r ^ 2;
}
NOIPA long h (unsigned x, unsigned char c)
{
  long y = c + 1, r = y;
  if (x != 0) /* { dg-vetoed refuted "it leaves a recorded range that no longer holds" "with *x = 0, * would be 0, *" } */
    r = x + y;
  return r > 2 ? r : 2;
}

int
main (void)
{
  return !(f (0, 0) == 2 && h (0, 0) == 2);
}
