/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The PHI's range is copied to a name that is defined before the condition's
   block.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault replace-range-on-earlier-name } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

int g;
NOIPA int f (int *p)
{
  int x = *p;
  if (x >= 0 && x <= 10)
    {
      int r = x == 3 ? 4 : x; /* { dg-vetoed refuted "it leaves a recorded range that no longer holds" } */
      g = r > 7;
    }
  return x / 64;
}

int
main (void)
{
  return !(f (&(int) { 640 }) == 10 && f (&(int) { 3 }) == 0);
}
