/* { dg-do compile } */
/* { dg-options "-O2 -fdump-tree-optimized" } */

unsigned
next_level (unsigned state, unsigned top)
{
  unsigned level = state >> 24;
  return level < top ? level + 1 : top;
}

int
next_retry (int word, int limit)
{
  int tries = word & 0x3ff;
  if (tries >= limit)
    return limit;
  return tries + 1;
}

/* The increment could wrap here.  */
unsigned
keep (unsigned x, unsigned y)
{
  return x < y ? x + 1 : y;
}

/* { dg-final { scan-tree-dump-times "MIN_EXPR" 2 "optimized" } } */
