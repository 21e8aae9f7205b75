/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The second operand of a preparation statement need not be a constant.  */
/* { dg-do run } */
/* { dg-options "-Os" } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (int x, int y, int z) { return x ? (x ^ z) + y : y; }

int
main (void)
{
  return !(f (0, 7, 1) == 7 && f (3, 6, 1) == 8);
}
