/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A masked value compared with any constant counts as a test against zero.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault ifcombine-bits-any-constant } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA int get (int v) { return v; }
NOIPA int f (int x)
{
  if ((x & 3) == 1) /* { dg-vetoed refuted "it changes which way the code goes" } */
    if ((x & 48) == 0)
      return get (1);
  return 0;
}

int
main (void)
{
  return !(f (1) == 1 && f (0) == 0);
}
