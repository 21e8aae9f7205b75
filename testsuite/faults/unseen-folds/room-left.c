/* { dg-do compile } */
/* { dg-options "-O2 -fdump-tree-phiopt1" } */

int
chunk (unsigned position, int length)
{
  int offset = position & 4095;
  if (offset + length > 4096)
    length = 4096 - offset;
  return length;
}

long
visible (unsigned short left, long width)
{
  long x = left;
  return x + width > 80 ? 80 - x : width;
}

/* { dg-final { scan-tree-dump-not "if \\(" "phiopt1" } } */
