/* SPDX-License-Identifier: GPL-3.0-or-later */
/* For x < C the equivalent bound is taken to be C + 1, not C - 1.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (int x) { int r = x; if (x == -__INT_MAX__ - 1) r = -__INT_MAX__ + 1; return r; }

int
main (void)
{
  return !(f (-__INT_MAX__) == -__INT_MAX__ && f (4) == 4);
}
