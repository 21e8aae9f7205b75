/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A conditional store is sunk into a join that has a third predecessor.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault driver-three-way-join } */
/* { dg-final { fails-unguarded } } */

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
      if (b) /* { dg-vetoed refuted "it leaves a PHI without one argument for each edge" "the PHI for * has no argument on the edge *" } */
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
