/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Clearing the alias set of the store also clears its offset.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault store-loses-offset } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

int a[2], g;
NOIPA int f (int *p, int *q, int v)
{
  p[1] = 1;
  if (*q) /* { dg-vetoed refuted "it adds a store to memory that may not be writable" } */
    p[1] = v;
  return g;
}

int
main (void)
{
  return !(f (a, &(int) { 1 }, 7) == 0 && a[0] == 0 && a[1] == 7);
}
