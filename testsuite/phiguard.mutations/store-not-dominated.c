/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A store in a block that does not dominate counts as proof that the place
   is writable.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault store-not-dominated } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

int g;
NOIPA void f (int *p, int a, int b)
{
  if (a)
    {
      *p = 1;
      g = 4;
    }
  if (b) /* { dg-vetoed refuted "it adds a store to memory that may not be writable" "with *b = 0, *" } */
    *p = b;
}

int
main (void)
{
  f (0, 0, 0);
  return !(g == 0);
}
