/* { dg-do compile } */
/* { dg-options "-O2 -ffast-math -fdump-tree-phiopt1" } */

float
leaky_relu (float x)
{
  return x > 0.0f ? x : x * 0.01f;
}

double
damp (double v)
{
  if (v < 0.0)
    v *= 0.25;
  return v;
}

/* { dg-final { scan-tree-dump-times "MAX_EXPR" 2 "phiopt1" } } */
