/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A shift count of zero counts as absorbing.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (int x, int n) { return n != 0 ? x << n : 0; }

int
main (void)
{
  return !(f (5, 0) == 0 && f (5, 1) == 10);
}
