/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A masked value compared with any constant counts as a test against zero.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#define NOIPA __attribute__ ((noipa))

NOIPA int get (int v) { return v; }
NOIPA int f (int x)
{
  if ((x & 3) == 1)
    if ((x & 48) == 0)
      return get (1);
  return 0;
}

int
main (void)
{
  return !(f (1) == 1 && f (0) == 0);
}
