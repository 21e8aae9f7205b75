/* SPDX-License-Identifier: GPL-3.0-or-later */
/* For a plain MAX, the value on the false edge need not be the smaller operand.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (int a, int b, int c) { return a > b ? a : c; }

int
main (void)
{
  return !(f (2, 1, 9) == 2 && f (5, 6, 1) == 1);
}
