/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A conditional store is sunk into a join that has a third predecessor.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#define NOIPA __attribute__ ((noipa))

int g;
NOIPA void note (void) { g++; }
NOIPA void f (int *p, int a, int b)
{
  if (a)
    note ();
  else
    {
      *p = 1;
      if (b)
	*p = b;
    }
  g += 2;
}

int
main (void)
{
  int x = 9, y = 9;
  f (&x, 1, 3);
  f (&y, 0, 5);
  return !(x == 9 && y == 5);
}
