/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tail merging keeps the block that converts an uninitialized variable, and
   nothing uses the result.  */

/* { dg-do compile } */
/* { dg-require-gcc 12 } */
/* { dg-options "-O2 -fno-trapping-math -fplugin-arg-phiguard-passes=pre" } */
/* { dg-final { all-proved } } */

void note (int);

double
score (double a, double b, _Bool is_given)
{
  _Bool is_equal;
  if (is_given) /* { dg-proved tail-merging 12 } */
    is_equal = a == b;
  note (1);
  return is_given ? 1 : is_equal;
}
