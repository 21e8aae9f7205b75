/* SPDX-License-Identifier: GPL-3.0-or-later */
/* sink moves a const call past a store, into the arm that seldom runs.  */

/* { dg-do compile } */
/* { dg-options "-O2" } */
/* { dg-require-gcc 12- } */
/* { dg-final { all-proved } } */
/* { dg-final { same-assembly } } */

int digest (int) __attribute__ ((const));

int
fill (int *items, int count)
{
  int sum = 0;
  for (int i = 0; i < count; i++)
    {
      int one = digest (i); /* { dg-proved sinking } */
      items[i] = i;
      if (i % 1024 == 0)
	sum += one;
    }
  return sum;
}
