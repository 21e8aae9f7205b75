/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The operation is hoisted and the branch removed although another PHI needs the branch.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (int x, int y, int a, int b)
{
  if (x)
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
