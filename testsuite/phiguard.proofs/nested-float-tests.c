/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The source reads both floats, so ifcombine may compare both.  A veto would
   leave a branch in the loop, and keep it from being vectorized.  */

/* { dg-do compile } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O3" } */
/* { dg-final { all-proved } } */

int
count_origins (const float *xs, const float *ys, int n)
{
  int total = 0;
  for (int i = 0; i < n; i++)
    {
      float x = xs[i], y = ys[i];
      if (x == 0) /* { dg-proved .* } */
	if (y == 0)
	  total++;
    }
  return total;
}

void report (void);

void
report_if_unit (int count, double scale)
{
  if (count > 2) /* { dg-proved .* } */
    if (scale == 1)
      report ();
}
