/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A conversion is factored out of a PHI that has more than two arguments.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault factor-third-argument } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA long f (int a, int b, long r, int c)
{
  if (c)
    {
      r = a;
      if (b > 3) /* { dg-vetoed refuted "it leaves a PHI without one argument for each edge" "the PHI for * has no argument on the edge *" } */
	r = b;
    }
  return r;
}

int
main (void)
{
  return !(f (1, 2, 9, 0) == 9 && f (1, 2, 9, 1) == 1 && f (1, 5, 9, 1) == 5);
}
