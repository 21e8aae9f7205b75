/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An inequality under an AND is accepted like an equality.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (int a, int b, int c) { return ((a != b) & (c > 3)) ? a : b; }

int
main (void)
{
  return !(f (1, 2, 0) == 2 && f (1, 2, 4) == 1);
}
