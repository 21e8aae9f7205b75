/* { dg-do compile } */
/* { dg-options "-O2 -fdump-tree-phiopt1" } */

#define MIN(a, b) ((a) < (b) ? (a) : (b))

int
column (int x, unsigned short width)
{
  int last = width;
  if (x < 0)
    return 0;
  return MIN (x, last);
}

int
window (int wanted, int config)
{
  int least = config & 15;
  int most = ((config >> 4) & 255) + 16;
  if (wanted < least)
    return least;
  return MIN (wanted, most);
}

/* { dg-final { scan-tree-dump-not "if \\(" "phiopt1" } } */
