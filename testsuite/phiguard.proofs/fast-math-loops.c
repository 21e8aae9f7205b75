/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Under -Ofast, a vector of floats has no NaN, and a MAX may give either zero.  */

/* { dg-do compile } */
/* { dg-options "-Ofast -fplugin-arg-phiguard-passes=all -fdump-tree-optimized" } */
/* { dg-final { no-finding } } */
/* { dg-final { scan-file-times *.optimized LAUNDER 0 } } */

void
floor_at (int n, float *restrict out, const float *a, const float *b)
{
  for (int i = 0; i < n; i++)
    {
      float larger = __builtin_fmaxf (a[i], b[i]);
      out[i] = larger > b[i] ? larger : b[i];
    }
}

void
rectify (int n, float *restrict out, const float *a, const float *b)
{
  for (int i = 0; i < n; i++)
    out[i] = __builtin_fmaxf (__builtin_fmaxf (a[i], 0), b[i]);
}

/* Only one side of this rewrite has b - a, so Z3 has a counterexample that
   says nothing.  */
void
distance (int n, float *restrict out, const float *a, const float *b)
{
  for (int i = 0; i < n; i++)
    {
      float ahead = a[i] - b[i];
      out[i] = ahead > 0 ? ahead : b[i] - a[i];
    }
}
