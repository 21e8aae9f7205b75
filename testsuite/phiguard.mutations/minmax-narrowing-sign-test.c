/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A sign test of a narrowed value is taken for a comparison of the whole
   value.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault minmax-narrowing-sign-test } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA unsigned f (unsigned x) { return (signed char) x < 0 ? 127 : x; } /* { dg-vetoed refuted "it changes the result" } */
NOIPA unsigned h (unsigned x) { return (signed char) x < 0 ? x : 127; } /* { dg-vetoed refuted "it changes the result" } */

int
main (void)
{
  return !(f (256) == 256 && h (256) == 127);
}
