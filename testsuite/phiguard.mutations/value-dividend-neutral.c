/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One counts as neutral on the left of a division too.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-Os" } */
/* { dg-fault value-dividend-neutral } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (int x, int y) { return x != 1 ? x / y : y; } /* { dg-vetoed refuted "it changes the result" "with *x = 1, *" } */

int
main (void)
{
  return !(f (1, 7) == 7 && f (21, 7) == 3);
}
