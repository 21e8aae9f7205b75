/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A store to a local array is made unconditional although its index may be
   out of bounds.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault store-local-out-of-bounds } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (unsigned long i, int j)
{
  int a[8] = { 0 };
  if (i < 8) /* { dg-vetoed refuted "it adds a store to memory that may not be writable" } */
    a[i] = 5;
  return a[j];
}

int
main (void)
{
  return !(f (2, 2) == 5 && f (1ul << 50, 2) == 0);
}
