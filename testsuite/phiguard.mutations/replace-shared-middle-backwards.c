/* SPDX-License-Identifier: GPL-3.0-or-later */
/* When the middle block is shared, the condition is folded towards the edge
   that should go.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2 --param=logical-op-non-short-circuit=0" } */
/* { dg-fault replace-shared-middle-backwards } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (int c, int a, int b)
{
  int r = a;
  if (c || a < b) /* { dg-vetoed refuted "it changes the result" } */
    r = b;
  return r;
}

int
main (void)
{
  return !(f (0, 5, 3) == 5 && f (0, 3, 5) == 5 && f (1, 5, 3) == 3);
}
