/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A preparation statement need not start from the tested value.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#define NOIPA __attribute__ ((noipa))

NOIPA long f (int c, int z, long y) { return c != 0 ? y + z : y; }

int
main (void)
{
  return !(f (0, 5, 10) == 10 && f (1, 5, 10) == 15);
}
