/* SPDX-License-Identifier: GPL-3.0-or-later */
/* With an absorbing constant, the other PHI argument need not be that constant.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (int x, int y) { return x ? x & y : 5; }

int
main (void)
{
  return !(f (0, 7) == 5 && f (3, 6) == 2);
}
