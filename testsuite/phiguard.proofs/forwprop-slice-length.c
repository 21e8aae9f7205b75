/* SPDX-License-Identifier: GPL-3.0-or-later */
/* FIRST cancels in the length, though both bounds live on.  It takes the
   definition of each to see that without the solver.  Where an int can hold
   an address, dropping FIRST drops its provenance, and is vetoed.  */

/* { dg-do compile } */
/* { dg-require-macro __LP64__ } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-final { all-proved } } */
/* { dg-final { log-times ".solver" 0 } } */

void slice (long long low, long long high);

long long
length_less_one (int first, int from, int to)
{
  int length = to < from ? 0 : to - from + 1;
  long long high = first + length;
  long long low = first + 1;
  slice (low, high);
  return high - low;
}
