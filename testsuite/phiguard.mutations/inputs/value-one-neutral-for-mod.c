/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A divisor of one counts as neutral for the remainder too.  */
/* { dg-do run } */
/* { dg-options "-Os" } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (int x, int y) { return y != 1 ? x % y : x; }

int
main (void)
{
  return !(f (7, 1) == 7 && f (7, 4) == 3);
}
