/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The tested constant is not carried through the arithmetic of a preparation
   statement.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault value-prep-not-evaluated } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA unsigned f (unsigned x, unsigned y) { return x != 0 ? y + (x ^ 3) : y; } /* { dg-vetoed refuted "it changes the result" "with *x = 0, *" } */

int
main (void)
{
  return !(f (0, 10) == 10 && f (1, 10) == 12);
}
