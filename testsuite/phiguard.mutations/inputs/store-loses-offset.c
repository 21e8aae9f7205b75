/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Clearing the alias set of the store also clears its offset.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#define NOIPA __attribute__ ((noipa))

int a[2], g;
NOIPA int f (int *p, int *q, int v)
{
  p[1] = 1;
  if (*q)
    p[1] = v;
  return g;
}

int
main (void)
{
  return !(f (a, &(int) { 1 }, 7) == 0 && a[0] == 0 && a[1] == 7);
}
