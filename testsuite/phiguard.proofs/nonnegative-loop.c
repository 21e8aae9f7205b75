/* A sum of squares is never negative, by induction, and nor is its root.  */

/* { dg-do compile } */
/* { dg-require-gcc 12- } */
/* { dg-options "-O1 -ffast-math" } */
/* { dg-final { all-proved } } */

double
length (const double *a, int n, int wants_root)
{
  double last = 1;
  for (int i = 0; i < n; i++)
    last = a[i] * a[i] + __builtin_sqrt (a[n - i]);
  if (last < 0) /* { dg-proved .* } */
    last = -last;
  return last;
}
