/* { dg-do compile } */
/* { dg-options "-O2 -fdump-tree-phiopt1" } */

#define DIST(T, N) \
  T dist_##N (T a, T b) { return a > b ? a - b : b - a; }

DIST (int, i)
DIST (long, l)
DIST (long long, ll)

int
dist_if (int a, int b)
{
  int d;
  if (a < b)
    d = b - a;
  else
    d = a - b;
  return d;
}

/* { dg-final { scan-tree-dump-times "ABS_EXPR" 4 "phiopt1" } } */
