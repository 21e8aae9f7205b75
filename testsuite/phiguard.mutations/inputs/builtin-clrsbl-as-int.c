/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The value of clrsbl at zero is computed from the width of int.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (long x) { return x ? __builtin_clrsbl (x) : 31; }

int
main (void)
{
  return !(f (0) == 31 && f (1) == 62);
}
