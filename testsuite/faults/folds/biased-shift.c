/* { dg-do compile } */
/* { dg-options "-O1 -fdump-tree-phiopt1" } */

int
f1 (int x)
{
  return x < 0 ? (x + 7) >> 3 : x >> 3;
}

int
f2 (int x)
{
  if (x >= 0)
    return x >> 8;
  return (x + 255) >> 8;
}

long long
f3 (long long x)
{
  return x < 0 ? (x + 65535) >> 16 : x >> 16;
}

/* The bias is too small for a division.  */
int
g1 (int x)
{
  return x < 0 ? (x + 3) >> 3 : x >> 3;
}

/* { dg-final { scan-tree-dump-times " / \[0-9\]+;" 3 "phiopt1" } } */
