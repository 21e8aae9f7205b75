/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The statement moved out of the middle block keeps its range.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (unsigned char c)
{
  int x = c, r = 0;
  if (x != 0)
    r = -x;
  return r >> 8;
}

int
main (void)
{
  return !(f (0) == 0 && f (3) == -1);
}
