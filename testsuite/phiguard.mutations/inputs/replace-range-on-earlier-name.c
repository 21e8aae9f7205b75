/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The PHI's range is copied to a name that is defined before the condition's block.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#define NOIPA __attribute__ ((noipa))

int g;
NOIPA int f (int *p)
{
  int x = *p;
  if (x >= 0 && x <= 10)
    {
      int r = x == 3 ? 4 : x;
      g = r > 7;
    }
  return x / 64;
}

int
main (void)
{
  return !(f (&(int) { 640 }) == 10 && f (&(int) { 3 }) == 0);
}
