/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The second operand of a preparation statement need not be a constant.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-Os" } */
/* { dg-fault value-prep-variable-operand } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (int x, int y, int z) { return x ? (x ^ z) + y : y; } /* { dg-vetoed crashed "it crashes the pass" "the pass stops with: Segmentation fault" } */

int
main (void)
{
  return !(f (0, 7, 1) == 7 && f (3, 6, 1) == 8);
}
