/* { dg-do compile } */
/* { dg-options "-O2 -fdump-tree-optimized" } */

int
f1 (int a, int b)
{
  return b == -1 ? -a : a / b;
}

long long
f2 (long long a, long long b)
{
  long long r;
  if (b != -1)
    r = a / b;
  else
    r = -a;
  return r;
}

/* { dg-final { scan-tree-dump-not "PHI" "optimized" } } */
/* { dg-final { scan-tree-dump-times " / " 2 "optimized" } } */
