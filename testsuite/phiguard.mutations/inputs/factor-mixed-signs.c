/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The sources of the two conversions need only have the same mode.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#define NOIPA __attribute__ ((noipa))

NOIPA long f (int c, int a, unsigned b)
{
  long r = a;
  if (c)
    r = b;
  return r;
}

int
main (void)
{
  return !(f (0, -1, 0) == -1 && f (1, 0, -1u) == 0xffffffffL);
}
