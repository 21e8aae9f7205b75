/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One, not all ones, counts as neutral for AND.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (int x, int y) { return x != 1 ? x & y : y; }

int
main (void)
{
  return !(f (1, 6) == 6 && f (3, 6) == 2);
}
