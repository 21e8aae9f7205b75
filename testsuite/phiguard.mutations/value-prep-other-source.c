/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A preparation statement need not start from the tested value.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault value-prep-other-source } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA long f (int c, int z, long y) { return c != 0 ? y + z : y; } /* { dg-vetoed refuted "it changes the result" "with *c = 0, *" } */

int
main (void)
{
  return !(f (0, 5, 10) == 10 && f (1, 5, 10) == 15);
}
