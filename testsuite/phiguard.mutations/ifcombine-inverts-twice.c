/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The AND of two unrelated comparisons is negated twice.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault ifcombine-inverts-twice } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

int calls;
NOIPA void h (void) { calls++; }
NOIPA int f (int a, int b)
{
  if (a > 3) /* { dg-vetoed refuted "it changes which way the code goes" } */
    goto yes;
  if (b > 8)
    goto yes;
  return calls;
yes:
  h ();
  return 9;
}

int
main (void)
{
  return !(f (0, 0) == 0 && f (4, 0) == 9);
}
