/* { dg-do compile } */
/* { dg-options "-O2 -fdump-tree-phiopt1" } */

int
padding (int column)
{
  if (column > 39)
    return 1;
  return 40 - column;
}

unsigned
free_slots (unsigned used)
{
  if (used >= 18)
    return 0;
  return 18 - used;
}

/* { dg-final { scan-tree-dump-not "if \\(" "phiopt1" } } */
