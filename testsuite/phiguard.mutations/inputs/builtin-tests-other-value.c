/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The value tested against zero need not be the builtin's argument.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (unsigned x, unsigned y) { return y ? __builtin_popcount (x) : 0; }

int
main (void)
{
  return !(f (7, 0) == 0 && f (7, 1) == 3);
}
