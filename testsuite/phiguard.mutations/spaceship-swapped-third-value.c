/* SPDX-License-Identifier: GPL-3.0-or-later */
/* When the two tests have their operands exchanged, only one operand is
   compared.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault spaceship-swapped-third-value } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (int x, int y, int z)
{
  int c = y == z ? 0 : x < y ? -1 : 1; /* { dg-vetoed refuted "it changes the result" } */
  return c > 0;
}

int
main (void)
{
  return !(f (5, 3, 3) == 0 && f (3, 3, 4) == 1);
}
