/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A user that tests for equality may name the constant that the PHI substitutes.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (int x)
{
  int r = x == 3 ? 7 : x;
  return r == 7;
}

int
main (void)
{
  return !(f (3) && f (7) && !f (4));
}
