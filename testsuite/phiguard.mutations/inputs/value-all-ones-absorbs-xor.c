/* SPDX-License-Identifier: GPL-3.0-or-later */
/* All ones counts as absorbing for XOR, as it does for OR.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (int x, int y) { return y != -1 ? x ^ y : -1; }

int
main (void)
{
  return !(f (5, -1) == -1 && f (5, 1) == 4);
}
