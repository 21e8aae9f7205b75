/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The statement that feeds the builtin need not be a conversion.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (unsigned x) { return x ? __builtin_popcount (x - 1) : 0; }

int
main (void)
{
  return !(f (0) == 0 && f (8) == 3);
}
