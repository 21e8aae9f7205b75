/* { dg-do compile } */
/* { dg-options "-O2 -fno-trapping-math -fdump-tree-phiopt1" } */

double
scale (double x, double factor)
{
  if (factor != 1.0)
    x *= factor;
  return x;
}

float
normalize (float x, float w)
{
  return w == 1.0f ? x : x / w;
}

/* { dg-final { scan-tree-dump-not "if \\(" "phiopt1" } } */
