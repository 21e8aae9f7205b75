/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The second conversion is removed although it has other uses.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault factor-second-cast-shared } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

long g;
NOIPA long f (int c, int a, int b)
{
  long r = a;
  g = r;
  if (c) /* { dg-vetoed refuted "it uses a released SSA name" "r_* was released, *" } */
    r = b;
  return r;
}

int
main (void)
{
  return !(f (1, 3, 4) == 4 && g == 3);
}
