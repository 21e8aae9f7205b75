/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Two stores of a whole structure are merged through a PHI.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#define NOIPA __attribute__ ((noipa))

struct s { int v[8]; } a = { { 1 } }, b = { { 2 } }, d;
NOIPA int f (int c)
{
  if (c)
    d = a;
  else
    d = b;
  return d.v[0];
}

int
main (void)
{
  return !(f (1) == 1 && f (0) == 2);
}
