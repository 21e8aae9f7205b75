/* { dg-do compile } */
/* { dg-options "-O2 -fdump-tree-phiopt1" } */

unsigned
ink (unsigned red, unsigned green)
{
  if (red < green)
    return ~red;
  return ~green;
}

int
best_reply (short left, short right)
{
  int a = left * 3, b = right * 5;
  if (a <= b)
    return -a;
  return -b;
}

/* { dg-final { scan-tree-dump-not "if \\(" "phiopt1" } } */
