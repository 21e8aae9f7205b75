/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The else block's check for dependences walks the then block's list.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O3" } */
/* { dg-fault sink-else-load-unchecked } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (int *p, int *q, int c, int a)
{
  int r = 0;
  if (c) /* { dg-vetoed refuted "it changes the result" } */
    *p = a;
  else
    {
      *p = a + 1;
      r = *q;
    }
  return r;
}

int
main (void)
{
  int x = 0;
  return !(f (&x, &x, 0, 3) == 4);
}
