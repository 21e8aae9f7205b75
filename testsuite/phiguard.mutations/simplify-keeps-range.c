/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The statement moved out of the middle block keeps its range.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault simplify-keeps-range } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (unsigned char c)
{
  int x = c, r = 0;
  if (x != 0) /* { dg-vetoed refuted "it leaves a recorded range that no longer holds" "with x = 0, r would be 0, outside the range ?-255, -1? recorded for it*" } */
    r = -x;
  return r >> 8;
}

int
main (void)
{
  return !(f (0) == 0 && f (3) == -1);
}
