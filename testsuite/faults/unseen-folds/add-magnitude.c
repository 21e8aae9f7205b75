/* { dg-do compile } */
/* { dg-options "-O2 -fno-trapping-math -fdump-tree-phiopt1" } */

double
norm1 (const double *v, int n)
{
  double sum = 0;
  for (int i = 0; i < n; i++)
    {
      double x = v[i];
      if (x < 0)
	sum -= x;
      else
	sum += x;
    }
  return sum;
}

float
with_margin (float error)
{
  return error < 0 ? 0.5f - error : 0.5f + error;
}

/* { dg-final { scan-tree-dump-times "ABS_EXPR" 2 "phiopt1" } } */
