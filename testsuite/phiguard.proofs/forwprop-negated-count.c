/* SPDX-License-Identifier: GPL-3.0-or-later */
/* forwprop folds an exact quotient, negated and scaled again, to one product.
   Its factor is -8 divided by 8 as unsigned, which is 2**61 - 1.  */

/* { dg-do compile } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-final { all-proved } } */
/* { dg-final { same-assembly } } */

long long *
step_back (long long *end, long long *first, long long *last)
{
  __PTRDIFF_TYPE__ count = last - first;
  __PTRDIFF_TYPE__ distance = -count;
  return end + distance;
}
