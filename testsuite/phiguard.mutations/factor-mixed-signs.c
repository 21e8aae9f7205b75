/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The sources of the two conversions need only have the same mode.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault factor-mixed-signs } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA long f (int c, int a, unsigned b)
{
  long r = a;
  if (c) /* { dg-vetoed refuted "it leaves malformed GIMPLE" "*a PHI has an argument of the wrong type" } */
    r = b;
  return r;
}

int
main (void)
{
  return !(f (0, -1, 0) == -1 && f (1, 0, -1u) == 0xffffffffL);
}
