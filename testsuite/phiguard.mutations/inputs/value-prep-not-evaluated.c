/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The tested constant is not carried through the arithmetic of a preparation statement.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#define NOIPA __attribute__ ((noipa))

NOIPA unsigned f (unsigned x, unsigned y) { return x != 0 ? y + (x ^ 3) : y; }

int
main (void)
{
  return !(f (0, 10) == 10 && f (1, 10) == 12);
}
