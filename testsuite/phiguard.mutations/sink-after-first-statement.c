/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The merged store goes after the join block's first statement.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault sink-after-first-statement } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (int *p, int *q, int c, int a, int b)
{
  if (c) /* { dg-vetoed unknown "it may rely on context that is not modelled" } */
    *p = a;
  else
    *p = b + 1;
  return *q;
}

/* Here the edit is right, since the load cannot see the store.  */

NOIPA float g (int *p, float *q, int c, int a, int b)
{
  if (c) /* { dg-vetoed unknown "it may rely on context that is not modelled" } */
    *p = a;
  else
    *p = b + 1;
  return *q;
}

int
main (void)
{
  int x = 0;
  return !(f (&x, &x, 1, 3, 4) == 3);
}
