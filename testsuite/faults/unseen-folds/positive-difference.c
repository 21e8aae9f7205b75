/* { dg-do compile } */
/* { dg-options "-O2 -fdump-tree-phiopt1" } */

unsigned
room (unsigned size, unsigned used)
{
  return size > used ? size - used : 0;
}

long long
overshoot (int value, int limit)
{
  if (value >= limit)
    return (long long) value - limit;
  return 0;
}

/* { dg-final { scan-tree-dump-times "MAX_EXPR" 2 "phiopt1" } } */
