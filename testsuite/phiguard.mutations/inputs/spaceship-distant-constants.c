/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The two constants of the chain need not be adjacent.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (int x)
{
  int c = x == 9 ? 0 : x < 5 ? -1 : 1;
  return c > 0;
}

int
main (void)
{
  return !(f (7) == 1 && f (2) == 0 && f (9) == 0);
}
