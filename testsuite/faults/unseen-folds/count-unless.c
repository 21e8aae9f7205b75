/* { dg-do compile } */
/* { dg-options "-O2 -fdump-tree-phiopt1" } */

int
passed (int count, int score, int mark)
{
  if (score < mark)
    return count;
  return count + 1;
}

unsigned
credits_left (unsigned credits, unsigned long size, unsigned long allowance)
{
  if (size > allowance)
    credits--;
  return credits;
}

int
count_passes (const int *scores, int n, int mark)
{
  int count = 0;
  for (int i = 0; i < n; i++)
    if (scores[i] >= mark)
      count++;
  return count;
}

/* { dg-final { scan-tree-dump-times "if \\(" 1 "phiopt1" } } */
