/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Any odd mask counts as a test of the lowest bit.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#define NOIPA __attribute__ ((noipa))

NOIPA int get (int v) { return v; }
NOIPA int f (int x)
{
  if (x & 5)
    if (x & 16)
      return get (1);
  return 0;
}

int
main (void)
{
  return !(f (20) == 1 && f (16) == 0);
}
