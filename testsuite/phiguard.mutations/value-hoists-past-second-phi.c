/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The operation is hoisted and the branch removed although another PHI needs
   the branch.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault value-hoists-past-second-phi } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (int x, int y, int a, int b)
{
  if (x) /* { dg-vetoed refuted "it changes the result" } */
    {
      y += x;
      a = b;
    }
  return y * a;
}

int
main (void)
{
  return !(f (0, 2, 3, 5) == 6 && f (1, 2, 3, 5) == 15);
}
