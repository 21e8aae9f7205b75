/* SPDX-License-Identifier: GPL-3.0-or-later */
/* To widen a float is exact in every rounding mode, so the sum of the narrow
   ones is invalid only where that of the wide ones was.  */

/* { dg-do compile } */
/* { dg-options "-O2 -frounding-math -fplugin-arg-phiguard-passes=all" } */
/* { dg-final { no-finding } } */

float
sum (float x, float y)
{
  double wide_x = x, wide_y = y;
  return wide_x + wide_y;
}
