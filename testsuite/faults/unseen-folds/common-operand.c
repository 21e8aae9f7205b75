/* { dg-do compile } */
/* { dg-options "-O2 -fdump-tree-phiopt1" } */

int
path_cost (int here, int up, int left)
{
  if (up < left)
    return here + up;
  return here + left;
}

unsigned
area (unsigned rows, unsigned wanted, unsigned least)
{
  if (wanted >= least)
    return rows * wanted;
  return rows * least;
}

/* { dg-final { scan-tree-dump-not "if \\(" "phiopt1" } } */
