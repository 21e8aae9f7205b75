/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A user that tests <= is judged as if it tested <.  */
/* { dg-do run } */
/* { dg-options "-O1" } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (int x)
{
  int r = x == 4 ? 9 : x;
  return r <= 4;
}

int
main (void)
{
  return !(f (4) == 0 && f (3) == 1);
}
